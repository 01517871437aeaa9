//! A virtual screen whose pixels can be read, and the programs on it, seen from outside.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use crate::scratch::Scratch;

const WIDTH: u64 = 1440;
const HEIGHT: u64 = 900;
const ROW_BYTES: u64 = WIDTH * 4;
/// Less than the height of a letter. Reading every row would slow what is being timed.
const ROW_STEP: usize = 8;
const SESSION_VARIABLES: [&str; 3] = ["DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS"];

pub struct Screen {
    scratch: Scratch,
    /// Lasts until its standard input is closed.
    session: Child,
    variables: Vec<(&'static str, String)>,
    pixels: File,
}

/// A program and the processes that it starts.
pub struct Program(Child);

impl Screen {
    pub fn start() -> Self {
        let scratch = Scratch::new();
        let server = format!("-screen 0 {WIDTH}x{HEIGHT}x24 -nocursor -noreset -fbdir .");
        let script = format!("printenv {}; read -r _", SESSION_VARIABLES.join(" "));
        let mut command = scratch.command("xvfb-run");
        command.args(["-a", "-s", &server, "dbus-run-session", "--", "sh", "-c", &script]).env("NO_AT_BRIDGE", "1");
        let mut session = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut printed = BufReader::new(session.stdout.as_mut().unwrap()).lines();
        let variables = SESSION_VARIABLES.map(|name| (name, printed.next().expect("Xvfb starts").unwrap())).into();
        Self { pixels: File::open(scratch.path("Xvfb_screen0")).unwrap(), scratch, session, variables }
    }

    pub fn launch(&self, binary: &Path, arguments: &[&Path]) -> Program {
        let mut command = self.scratch.command(binary);
        command.args(arguments).envs(self.variables.clone()).env("NO_AT_BRIDGE", "1");
        // The studio sets this for itself.
        command.env("WEBKIT_DISABLE_DMABUF_RENDERER", "1");
        Program(command.process_group(0).stderr(Stdio::null()).spawn().unwrap())
    }

    pub fn picture(&self) -> Vec<u8> {
        let header = self.pixels.metadata().unwrap().len() - HEIGHT * ROW_BYTES;
        let (rows, row_bytes) = ((0..HEIGHT).step_by(ROW_STEP), usize::try_from(ROW_BYTES).unwrap());
        let mut picture = vec![0; rows.clone().count() * row_bytes];
        for (row, bytes) in rows.zip(picture.chunks_mut(row_bytes)) {
            self.pixels.read_exact_at(bytes, header + row * ROW_BYTES).unwrap();
        }
        picture
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.session.wait();
    }
}

impl Program {
    /// The proportional set size of all its processes.
    pub fn mebibytes(&self) -> f64 {
        let kibibytes = |process: &Path| {
            let status = fs::read_to_string(process.join("stat")).ok()?;
            // After the name come the state, the parent and the group.
            let group = status.rsplit_once(')')?.1.split_whitespace().nth(2)?;
            (group == self.0.id().to_string()).then_some(())?;
            let memory = fs::read_to_string(process.join("smaps_rollup")).ok()?;
            memory.lines().find_map(|line| line.strip_prefix("Pss:")?.trim_end_matches("kB").trim().parse::<f64>().ok())
        };
        fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| kibibytes(&entry.path())).sum::<f64>() / 1024.0
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -TERM -{}", self.0.id())]).status();
        let _ = self.0.wait();
    }
}
