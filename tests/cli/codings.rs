//! Every content coding that a call accepts.

use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

pub const CODINGS: [&str; 5] = ["identity", "br", "deflate", "gzip", "zstd"];

/// Ends its stream when it is dropped.
pub fn encoder<'a>(coding: &str, out: impl Write + 'a) -> Box<dyn Write + 'a> {
    match coding {
        "identity" => Box::new(out),
        "br" => Box::new(brotli::CompressorWriter::new(out, 4096, 1, 22)),
        "deflate" => Box::new(ZlibEncoder::new(out, Compression::fast())),
        "gzip" => Box::new(GzEncoder::new(out, Compression::fast())),
        "zstd" => Box::new(zstd::Encoder::new(out, 1).unwrap().auto_finish()),
        unknown => panic!("no encoder for {unknown}"),
    }
}
