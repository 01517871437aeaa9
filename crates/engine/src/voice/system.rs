//! The voices of macOS and Windows. They compile everywhere, and have not been run on either.

use std::path::Path;

use tokio::process::Command;
use toolbooth_core::project::Language;
use toolbooth_core::{Message, Result};

/// How the Windows script says that no voice speaks the language.
pub const NO_VOICE_STATUS: i32 = 77;

const WINDOWS_SCRIPT: &str = "\
    $ErrorActionPreference = 'Stop'; \
    Add-Type -AssemblyName System.Speech; \
    $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $voice = $speaker.GetInstalledVoices() | \
        Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $env:TOOLBOOTH_LANGUAGE } | \
        Select-Object -First 1; \
    if (-not $voice) { exit [int]$env:TOOLBOOTH_NO_VOICE }; \
    $speaker.SelectVoice($voice.VoiceInfo.Name); \
    $speaker.SetOutputToWaveFile($env:TOOLBOOTH_WAV); \
    $speaker.Speak([IO.StreamReader]::new([Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd()); \
    $speaker.Dispose()";

pub fn windows(language: Language, wav: &Path) -> (Command, Message) {
    let mut command = Command::new("powershell.exe");
    command.args(["-NoProfile", "-NonInteractive", "-Command", WINDOWS_SCRIPT]);
    command.env("TOOLBOOTH_LANGUAGE", language.code()).env("TOOLBOOTH_WAV", wav);
    command.env("TOOLBOOTH_NO_VOICE", NO_VOICE_STATUS.to_string());
    (command, missing(language))
}

pub async fn macos(language: Language, wav: &Path) -> Result<(Command, Message)> {
    let listing = Command::new("say").args(["-v", "?"]).output().await.map_err(|_| missing(language))?;
    let listing = String::from_utf8_lossy(&listing.stdout);
    let voice = voice_for(&listing, language).ok_or_else(|| missing(language))?;
    let mut command = Command::new("say");
    command.args(["-v", voice, "--file-format=WAVE", "--data-format=LEI16@22050", "-f", "-", "-o"]).arg(wav);
    Ok((command, missing(language)))
}

/// Each line of the listing is a name, a locale and a sample. The first names in it are novelty voices.
fn voice_for(listing: &str, language: Language) -> Option<&str> {
    let voices = listing.lines().filter_map(|line| line.split('#').next()?.trim().rsplit_once(' '));
    let names = voices.filter(|(_, locale)| locale.starts_with(language.code())).map(|(name, _)| name.trim());
    names.min_by_key(|name| !["Samantha", "Thomas", "Mónica"].iter().any(|usual| name.starts_with(usual)))
}

fn missing(language: Language) -> Message {
    Message::SystemVoiceMissing { language: language.code().into() }
}

#[test]
fn picks_a_usual_voice_of_the_language() {
    let listing = "Bad News     en_US    # Hi\nEddy (French (France)) fr_FR # Salut\nSamantha     en_US    # Hi\n";
    assert_eq!(voice_for(listing, Language::En), Some("Samantha"));
    assert_eq!(voice_for(listing, Language::Fr), Some("Eddy (French (France))"));
    assert_eq!(voice_for(listing, Language::Es), None);
}
