//! Speech, offline, from a program on this computer. The text goes to its standard input, never into a command.

mod system;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;
use toolbooth_core::project::Language;
use toolbooth_core::state::Role;
use toolbooth_core::{Message, Result, json, limits};
use ts_rs::TS;

use crate::files;

const TIMEOUT: Duration = Duration::from_mins(1);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct VoiceSettings {
    pub engine: VoiceEngine,
    /// `piper` on the PATH when empty.
    pub piper_program: String,
    /// An `.onnx` file for each language.
    pub piper_voices: BTreeMap<Language, String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum VoiceEngine {
    /// The system's voices on macOS and Windows, and espeak-ng elsewhere.
    #[default]
    Automatic,
    Espeak,
    Piper,
}

/// Gives a WAV file.
pub async fn speak(settings: &VoiceSettings, language: Language, role: Role, text: &str) -> Result<Vec<u8>> {
    if text.chars().count() > limits::SPOKEN_CHARS {
        return Err(Message::TooLongToSpeak { limit: limits::SPOKEN_CHARS });
    }
    let folder = tempfile::tempdir().map_err(failed)?;
    let wav = folder.path().join("line.wav");
    let (command, missing) = match settings.engine {
        VoiceEngine::Piper => piper(settings, language, &wav)?,
        VoiceEngine::Automatic if cfg!(target_os = "macos") => system::macos(language, &wav).await?,
        VoiceEngine::Automatic if cfg!(windows) => system::windows(language, &wav),
        VoiceEngine::Automatic | VoiceEngine::Espeak => (espeak(language, role, &wav), Message::EspeakMissing),
    };
    match tokio::time::timeout(TIMEOUT, run(command, &plain(text))).await.map_err(failed)? {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(missing),
        Err(error) => Err(failed(error)),
        Ok(output) if output.status.code() == Some(system::NO_VOICE_STATUS) => Err(missing),
        Ok(output) if !output.status.success() || !wav.exists() => {
            let said = String::from_utf8_lossy(&output.stderr);
            let last_line = said.lines().rfind(|line| !line.trim().is_empty());
            Err(last_line.map_or_else(|| failed(output.status), |line| failed(json::cut(line, 300))))
        }
        Ok(_) => files::read(&wav),
    }
}

/// One line, without the `[[` that engines read as phonemes or commands, or espeak-ng's control characters.
fn plain(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let pause =
        |line: &str| if line.ends_with(['.', '!', '?', ':', ',', ';']) { line.into() } else { format!("{line}.") };
    let joined = lines.into_iter().map(pause).collect::<Vec<String>>().join(" ");
    joined.replace(|c: char| c.is_control() || matches!(c, '[' | ']'), " ") + "\n"
}

async fn run(mut command: Command, text: &str) -> io::Result<std::process::Output> {
    #[cfg(windows)]
    command.creation_flags(0x0800_0000); // CREATE_NO_WINDOW
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).kill_on_drop(true).spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // A program that stops early says why on standard error, which is the better message.
        let _ = input.write_all(text.as_bytes()).await;
    }
    child.wait_with_output().await
}

fn espeak(language: Language, role: Role, wav: &Path) -> Command {
    let variant = if role == Role::Caller { "+f3" } else { "" };
    let mut command = Command::new("espeak-ng");
    command.args(["--stdin", "-b", "1", "-s", "160", "-v", &format!("{}{variant}", language.code()), "-w"]).arg(wav);
    command
}

fn piper(settings: &VoiceSettings, language: Language, wav: &Path) -> Result<(Command, Message)> {
    let voice = settings.piper_voices.get(&language).and_then(|path| files::typed_path(path).ok());
    let voice = voice.ok_or_else(|| Message::PiperVoiceMissing { language: language.code().into() })?;
    if !voice.is_file() {
        return Err(Message::FileNotFound { path: voice.display().to_string() });
    }
    let program = files::typed_path(&settings.piper_program).unwrap_or_else(|_| "piper".into());
    let mut command = Command::new(&program);
    command.arg("--model").arg(voice).arg("--output_file").arg(wav);
    // On Windows, Python would read its input in the system's code page.
    command.env("PYTHONUTF8", "1");
    Ok((command, Message::PiperMissing { path: program.display().to_string() }))
}

fn failed(cause: impl std::fmt::Display) -> Message {
    Message::VoiceFailed { detail: format!("{cause}") }
}

#[test]
fn text_cannot_drive_the_engine() {
    assert_eq!(plain("a [[h@l'oU]]\u{1}80S\r\n\nb?"), "a   h@l'oU   80S. b?\n");
}

#[test]
fn piper_reads_its_input_as_utf_8() {
    let voice = tempfile::NamedTempFile::new().unwrap();
    let piper_voices = [(Language::Fr, voice.path().display().to_string())].into();
    let settings = VoiceSettings { piper_voices, ..VoiceSettings::default() };
    let (command, _) = piper(&settings, Language::Fr, Path::new("line.wav")).unwrap();
    assert!(command.as_std().get_envs().eq([("PYTHONUTF8".as_ref(), Some("1".as_ref()))]));
}
