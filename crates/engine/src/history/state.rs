//! A project file at one moment.

use std::io::Read;
use std::path::Path;

use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compression, Crc};
use toolbooth_core::project::Project;
use toolbooth_core::{Result, limits};

use crate::files;

pub struct FileState {
    pub bytes: Vec<u8>,
    pub project: Project,
}

/// The exact bytes, so that undo leaves nothing for git to show.
pub struct Packed {
    pub fingerprint: String,
    pub bytes: Vec<u8>,
}

/// Tells two contents apart. Stored versions and drafts depend on this format.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut sum = Crc::new();
    sum.update(bytes);
    format!("{}-{:08x}", bytes.len(), sum.sum())
}

impl FileState {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(files::read(path)?)
    }

    /// What is saved must open again: a schema can be too deep only once it is inside the file.
    pub fn of(project: &Project, path: &Path) -> Result<Self> {
        let text = project.to_text();
        if text.len() > limits::FILE_BYTES { Err(files::too_large(path)) } else { Self::parse(text.into()) }
    }

    pub fn parse(bytes: Vec<u8>) -> Result<Self> {
        Ok(Self { project: Project::from_bytes(&bytes)?, bytes })
    }

    pub fn pack(&self) -> Packed {
        let mut bytes = Vec::new();
        ZlibEncoder::new(&*self.bytes, Compression::fast()).read_to_end(&mut bytes).expect("memory can be read");
        Packed { fingerprint: fingerprint(&self.bytes), bytes }
    }
}

impl Packed {
    pub fn unpack(&self) -> Result<FileState> {
        FileState::parse(files::read_from(Ok(ZlibDecoder::new(&*self.bytes)), Path::new("toolbooth.sqlite"))?)
    }
}
