//! What the studio has to say, as data. The words are in `messages/`.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;
use ts_rs::TS;

use crate::catalogue::{self, Catalogue, Locale, Translated};

pub type Result<T, E = Message> = std::result::Result<T, E>;

static WORDS: Catalogue = Catalogue::new(include_str!("../messages/en.json"), include_str!("../messages/fr.json"));

/// Scripts read the codes and the call log stores them, so a variant is never renamed or removed.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
// Only a test lists its variants that way, and the code for it takes minutes to optimise.
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[serde(remote = "Self")]
pub enum Message {
    // Files
    BadEncoding { encoding: String },
    InvalidJson { line: usize, column: usize, detail: String },
    JsonComment { line: usize, column: usize },
    TrailingComma { line: usize, column: usize },
    UnexpectedJson { line: usize, column: usize, key: String, detail: String },
    TooDeep { limit: usize },
    TooManyValues { millions: usize },
    MergeConflict { line: usize, column: usize },
    NotAProject,
    NewerFormat { version: u32, known: u32 },
    FileNotFound { path: String },
    FileExists { path: String },
    WouldReplaceProject { path: String },
    FileTooLarge { path: String, mebibytes: usize },
    TranscriptTooLong { mebibytes: usize },
    CannotRead { path: String, detail: String },
    CannotWrite { path: String, detail: String },
    FileChanged,
    EditConflict { fields: String },
    MissingFolder,
    Database { detail: String },
    NewerDatabase,
    NoDataFolder,
    NoDisplay,
    DatabaseSetAside { path: String },

    // Imports
    InvalidYaml { line: usize, column: usize, detail: String },
    UnexpectedValue { key: String, detail: String },
    ExpandsTooFar { mebibytes: usize },
    TooManyReferences { limit: usize },
    ReferencesTooDeep { limit: usize },
    NotImportable,
    UnsupportedVersion { format: String },
    UnclosedQuote,
    EscapesNotText,
    GoneFromSource,
    NothingToImport,
    InFile { path: String, fault: Translated },
    NotDashboardJson,
    AllLeftOut { cause: Translated },

    // Names and references
    MissingName,
    DuplicateName { name: String },
    IdOfDeleted { name: String },
    NameStyle,
    VariableStyle,
    UnknownKey { key: String },
    MistypedChoice { key: String, value: String, choices: String },
    MendedBySaving { fault: Translated },
    MisspeltSafeguard { key: String, meant: String },
    UnknownTool { tool: String },
    UnknownEnvironment { name: String },
    UnknownResponse { tool: String, name: String },
    UnknownCredential { credential: String },
    MissingCredential,
    CredentialInUse { credential: String, tools: String },
    SharedVariable { first: String, second: String, variable: String },
    StillUsed { name: String, users: String },
    DeletesSecrets { environment: String },
    DeletesCurrentEnvironment { environment: String, next: String },
    UnsetEnvValue { name: String },
    InEnvironment { environment: String, fault: Translated },
    UnsetVariable { name: String },
    VariableNotAllowed { name: String },

    // Where the tools run
    UnknownTimeZone { name: String },
    UnknownRegion { name: String },
    InvalidTime { text: String },
    NeedsGateway { feature: String },
    LostOnPlatform { platform: String, loss: Translated },
    NoCallerNumber,

    // A tool's fields
    MissingDescription,
    VagueDescription,
    MissingUrl,
    UrlNeedsScheme,
    InvalidUrl { detail: String },
    UrlHoldsLogin,
    HttpUrl,
    PrivateAddress { host: String },
    TokenUrlNotHttps,
    TokenUrlOnLoopback,
    MissingClientId,
    TemplateOnly,
    InvalidSchema { at: String, detail: String },
    UnresolvedRef { detail: String },
    SchemaNotObject,
    PreferEnum { name: String },
    NoIdempotencyKey,
    TimeoutOutOfRange,
    NotANumber,
    AmbiguousNumber { text: String, whole: String, decimal: String },
    InvalidStatus,
    InvalidHeaderName { name: String },
    InvalidHeaderValue { name: String },
    HeaderReplaced { name: String },
    SecretInHeader { name: String },
    SecretNotKept,
    PathIsUrl,
    PlaceholderWithoutParam { name: String },
    ParamNotInPath { name: String },
    OptionalInPath { name: String },
    UnguardedWrite,
    HiddenInUrl { name: String },
    MissingPath,
    InvalidPath { path: String },
    PathTooDeep { limit: usize },
    PathTooCostly { path: String },
    NothingMapped,
    CleanupBesideFields,
    UnknownExpectation { scenario: String, key: String },
    ScenarioUnknownTool { scenario: String, tool: String },

    // Real APIs and real callers
    InvalidCondition,
    NotOwnVariable { name: String },
    ArgumentNotSent { name: String },
    BrokenFormat { name: String, sample: String },
    InvalidXml { detail: String },
    FailedByCondition { status: String, condition: String },
    FailedByLook { status: String, key: String },
    FailureInSuccess { key: String },
    FirstPageOnly { variable: String, key: String },
    RedirectDropsWrite { status: String },
    PlatformMayBlock { name: String },
    CallerCorrected { name: String, value: String },
    CallerSaidPart { name: String, value: String, words: String },
    CallerSaidOther { name: String, value: String, words: String, readings: String },

    // Sentences
    UnknownReading { name: String, known: String },
    InvalidReading { text: String, sample: String },
    ReadingUnsuited { name: String },
    ReadingInRequest,
    HiddenReading { name: String },
    ReadsCodeAsNumber { text: String },
    GiveItAReading { hole: String },
    ReadsRawList,
    ReadsWrongPlural { text: String },
    ReadsEmptyValue,
    ReadsMarkup { text: String },
    ReadsLongDecimals { text: String },

    // The flow
    UnreachableNode { node: String },
    UnusedAfterEnd { node: String },
    LinkToUnknownNode { node: String, to: String },
    LinkWithoutCondition { node: String, to: String },
    LinkNeverTaken { node: String, to: String, tool: String },
    VariableNotKnownYet { node: String, name: String },
    SpokenTwice { name: String, tool: String, node: String },
    HiddenInSentence { name: String },
    SpeechCleanupInRequest { name: String },
    VariableSetTwice { name: String, one: String, other: String },
    ArgumentAsVariable { name: String },
    GuardedProse { name: String },
    SameField { name: String, other: String },
    SwitchesUnknown,
    AskForGroupedCode,
    CallEnded { node: String },
    WayNeedsCall { tool: String },
    NoLink { node: String, to: String },
    LinkNotOpen { node: String, to: String, tool: String },

    // Arguments
    ArgumentsNotObject,
    MissingArgument { name: String },
    UnknownArgument { name: String },
    LiteralNotJson { name: String },
    WrongType { name: String, expected: String },
    NotAChoice { name: String, choices: String },
    InvalidArgument { name: String, detail: String },
    InvalidArguments { detail: String },
    InvalidPathValue { name: String },

    // The caller check
    CallerValueEmpty { name: String },
    CallerSilent { name: String },
    CallerDidNotSay { name: String, value: String },
    OnlyAgentSaid { name: String, value: String },
    CallerSaidTooLongAgo { name: String, value: String },
    CallerSaidLonger { name: String, value: String },
    CallerNotAsked { name: String },
    CallerAnswerUnclear { name: String },
    CallerSaidOpposite { name: String },
    NotConfirmed { name: String },
    PlatformSendsRefusal,

    // The exchange
    HttpStatus { status: String },
    TimedOut { seconds: String },
    ConnectionRefused { host: String },
    HostNotFound { host: String },
    CertificateRefused { host: String, detail: String },
    ConnectionFailed { host: String, detail: String },
    CertificateNotTrusted { host: String },
    CertificateOutOfDate { host: String },
    CertificateForAnotherName { host: String },
    ClientCertificateWanted { host: String },
    ClientCertificateRefused { host: String },
    NotSecureServer { host: String },
    ThroughProxy { proxy: String },
    InvalidProxy,
    NotPem { path: String },
    IncompleteClientCertificate,
    UnusableClientCertificate { path: String },
    AnswerTooLarge { mebibytes: usize },
    AnswerUndecodable { detail: String },
    AnswerNotInCharset { charset: String },
    Redirected,
    RedirectElsewhere { origin: String },
    TooManyRedirects { limit: usize },
    TokenStepFailed,
    TokenRefused { status: u16, reason: String },
    NoAccessToken,
    TokenNotBearer { kind: String },
    TokenRenewed,
    TryRawOrBodyAuth,
    TryOtherClientAuth,
    Cancelled,

    // What the model and the caller get
    NotJson,
    CannotHideInText,
    CannotHideInBrokenJson,
    LongAnswer { kilobytes: usize },
    NoMatch { variable: String, path: String },
    SeveralMatches { variable: String, matches: usize },
    CleanupUnsuited { variable: String },
    HiddenTextElsewhere { field: String },
    HiddenInErrorBody,
    KeyInQuotedUrl,
    SecretEchoed,
    SecretInAnswer { name: String },
    RowFindsNothing { path: String },
    InResponse { response: String, fault: Translated },
    NotAboutArguments { status: u16 },
    SpokenVariableUnset { name: String },

    // Hiding for the whole call
    HiddenValueLeaks { variable: String, place: Translated, remedy: Translated },
    HiddenValueLeaksLater { variable: String, tool: String },
    PlatformCannotHide { platform: String, variable: String },
    HiddenKeyElsewhere { key: String, field: String },
    HiddenRowMissed { variable: String, path: String },
    TextWithheld,
    InField { path: String },
    InText,
    InQuotedUrl,
    InPrompt { node: String, variable: String },
    HideThatField { path: String },
    CorrectThatPath { missed: String, path: String },
    NoRowCanHide,
    KeepOutOfUrl,
    KeepOutOfPrompt,

    // What a voice reads badly
    ReadsCapitals { text: String },
    ReadsLongNumber { text: String },
    ReadsUrl { text: String },
    ReadsJson { text: String },
    ReadsIsoDate { text: String },
    ListTooLong { variable: String, items: usize, limit: usize },
    EspeakMissing,
    PiperMissing { path: String },
    PiperVoiceMissing { language: String },
    SystemVoiceMissing { language: String },
    VoiceFailed { detail: String },
    TooLongToSpeak { limit: usize },

    // Agents
    UnknownNode { name: String },
    UnknownVariable { name: String },
    UnknownVariableInNode { node: String, name: String },
    HiddenInPrompt { node: String, name: String },
    NotInPrompt { node: String, tool: String },
    NoFallback { node: String, tool: String },
    RunsByItself { node: String, tool: String },
    NodeUnknownTool { node: String, tool: String },
    SecondWelcome { node: String },
    StartupOutsideWelcome { node: String },

    // Rehearsals and scenarios
    NoSavedResponse { tool: String },
    ResponseNotPicked { tool: String, name: String },
    StandInsChangeCall { tool: String },
    StandInNotSent { name: String },
    Offline,
    NothingToSave,
    ToolNotOffered { tool: String },
    ArgumentsNotJson { detail: String },
    CallSkipped,
    ConfirmWrites { tools: String },
    EmptyLine,
    NoModel,
    ModelFieldsNotObject,
    ModelFieldTaken { name: String },
    ModelRefused { status: String, detail: String },
    ModelBusy { seconds: u32 },
    ModelReplyUnreadable,
    ModelSaidNothing,
    ModelDidNotListen { tool: String },
    ModelLooping { limit: usize },
    TooManyCalls { limit: usize },
    UnknownScenario { name: String },
    NoScenarios,
    NothingChecked,
    VariableNotSet { name: String },
    UnknownStepKey { key: String },
    StepUnclear,
    ExpectWithoutCall,
    UnexpectedAutomaticRun { tool: String },
    NoAutomaticRun { tool: String },
    UnknownMatcher { key: String },
    InvalidMatcher { key: String, value: String },
    InScenario { scenario: String, fault: Translated },
    InvalidPattern { pattern: String },
    NoRequestSent,
    UnknownCheck,
    UnknownLine,
    ScenarioNotSaved,

    // The gateway
    GatewayKeyNeeded { least: usize },
    InvalidStateUrl,
    InTool { tool: String, fault: Translated },
    NothingToServe,
    GatewayBusy,
    StateUnavailable,
    OutcomeUnknown,
    HiddenLeftUnspoken { name: String },
    HiddenThroughModel { name: String },
    AnswerOverGatewayLimit,
    InvalidGatewayUrl,
    NoGatewayRoute { target: String },
    GatewayStopped,
    SentenceNotRelayed,

    // Recorded calls
    NotARecord,
    RecordUnreadable { detail: String },
    NewerRecording,
    RecordCutShort,
    RecordedFailure { detail: String },
    NoRecordedResult,
    NoRecordedCall,
    NoRecordedTranscript,
    StartupNotRecorded { tool: String },
    RecordedToolUnknown { tool: String },
    MappingNotReplayed { tool: String, variable: String },
    LeakedInRecord { tool: String, variable: String },
    AnswerNotRecorded { tool: String },
    NoRecords,
    NeedsOneRecord,
    RehearsalUnsaved,

    // Drift
    DriftNeedsValue { name: String },
    DriftStandIn { name: String },
    DriftKeepsHidden { variable: String },
    DriftKeepsSuccess { name: String },
    NothingToCompare,

    // Secrets
    MissingSecret { credential: String, variable: String },
    EmptySecret,
    SecretNotForHeader,
    OriginNotApproved { credential: String, origin: String },
    NoKeyring { detail: String },
    KeyringFailed { detail: String },
    VaultLocked,
    WrongPassphrase,
    ShortPassphrase { least: usize },
    VaultDamaged { path: String },

    // The studio
    NoProject,
    NoAnswerYet,
    UnknownCall,
    BodiesNotLogged,
    SecretNotLogged,
    LogLimitOutOfRange { least: u32, most: u32 },
    NothingToUndo,
    UnknownVersion,
    NothingToExport,
    ConsentNeeded,
    NotOwnFile { path: String },
    FolderOfOtherEnvironment { path: String, environment: String },
    ActionLeftOutOfFile { tool: String },
    EnteredNeedsDashboard,
    SecretInProse { name: String },
    ChangesNeedDashboard,
    UnsafeFileName { name: String },
    CannotListen { address: String, detail: String },
    Unexpected { detail: String },
}

impl Message {
    pub fn code(&self) -> String {
        catalogue::code(self)
    }

    pub fn text(&self, locale: Locale) -> String {
        WORDS.text(self, locale)
    }

    pub fn translated(&self) -> Translated {
        WORDS.translated(self)
    }

    pub fn expands_past(bytes: usize) -> Self {
        Self::ExpandsTooFar { mebibytes: bytes / crate::limits::MIB }
    }

    pub fn timed_out(after: Duration) -> Self {
        Self::TimedOut { seconds: after.as_secs_f64().to_string() }
    }

    pub fn unexpected(cause: impl fmt::Display) -> Self {
        Self::Unexpected { detail: cause.to_string() }
    }

    // The derived code is megabytes long. Through a `Value`, it is compiled once and not for each format and crate.
    #[inline(never)]
    fn to_value(&self) -> serde_json::Result<Value> {
        Self::serialize(self, serde_json::value::Serializer)
    }

    #[inline(never)]
    fn from_value(value: Value) -> serde_json::Result<Self> {
        Self::deserialize(value)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_value(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// In English, as the command line and the model get it.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::En))
    }
}

impl std::error::Error for Message {}

#[test]
fn every_message_has_its_words_in_both_languages() {
    assert_eq!(WORDS.gaps::<Message>(), []);
}
