//! The shapes in which the model learns of a failure.

use serde::Serialize;
use serde_json::{Value, json};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorType {
    RejectedArguments,
    Network,
    InvalidArguments,
    NotSaidByCaller,
    Authentication,
    UnusableResponse,
    NotRun,
    OutcomeUnknown,
}

impl ErrorType {
    /// The platform's meaning, in the studio's own words.
    fn instruction(self) -> &'static str {
        match self {
            Self::RejectedArguments => {
                "The service refused this request and saved nothing, so do not say that it worked. Fix only the \
                 fields that the error names, keep the others as they are, and call the tool again."
            }
            Self::Network => {
                "The service could not be reached or broke down. Your arguments were fine, and trying again may \
                 work. Do not say that it worked."
            }
            Self::InvalidArguments => {
                "Nothing was sent. Fix only the arguments that the error names, and call the tool again. If it \
                 names a variable, first call the tool that looks that up."
            }
            Self::NotSaidByCaller => {
                "Nothing was sent. Ask the caller for the value that the error names, and call the tool again with \
                 exactly what they say."
            }
            Self::Authentication => {
                "Signing in to the service failed, so nothing was sent. Other arguments will not help. Do not say \
                 that it worked."
            }
            Self::NotRun => "This call was not made. Do not say that it worked, and do not repeat it as it is.",
            Self::OutcomeUnknown => {
                "Say neither that it worked nor that it failed, and do not call the tool again. Tell the caller \
                 that it has to be checked."
            }
            Self::UnusableResponse => {
                "The service answered in a way that cannot be used, so the result is unknown. Do not say that it \
                 worked."
            }
        }
    }
}

pub fn failed(kind: ErrorType, error: &str) -> Value {
    json!({ "status": "FAILED", "error_type": kind, "error": error, "instruction_for_assistant": kind.instruction() })
}

pub fn bare(status: Option<u16>, body: &Value) -> Value {
    json!({ "status": "error", "status_code": status, "body": body })
}

/// For a success that leaves nothing to show.
pub fn ok() -> Value {
    json!({ "status": "OK" })
}
