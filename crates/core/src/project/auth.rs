use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Extra, Pair, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Auth {
    None(NoAuth),
    Bearer(Bearer),
    Basic(Basic),
    ApiKey(ApiKey),
    #[serde(rename = "oauth2")]
    OAuth(OAuth),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct NoAuth {
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Bearer {
    pub credential: String,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Basic {
    pub username: String,
    pub credential: String,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ApiKey {
    pub name: String,
    #[serde(rename = "in")]
    pub location: KeyLocation,
    pub credential: String,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum KeyLocation {
    #[default]
    Header,
    Query,
}

/// OAuth 2.0 client credentials.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct OAuth {
    pub token_url: String,
    pub client_id: String,
    /// Holds the client secret.
    pub credential: String,
    #[serde(skip_serializing_if = "is_default")]
    pub scope: String,
    #[serde(skip_serializing_if = "is_default")]
    pub audience: String,
    #[serde(skip_serializing_if = "is_default")]
    pub client_auth: ClientAuth,
    #[serde(skip_serializing_if = "is_default")]
    pub extra_params: Vec<Pair>,
    #[serde(flatten)]
    pub extra: Extra,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClientAuth {
    /// A Basic header, with id and secret form-encoded first (RFC 6749, 2.3.1).
    #[default]
    Basic,
    BasicRaw,
    Body,
}

impl Default for Auth {
    fn default() -> Self {
        Self::None(NoAuth::default())
    }
}

impl Auth {
    /// The `type` in the project file.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::None(_) => "none",
            Self::Bearer(_) => "bearer",
            Self::Basic(_) => "basic",
            Self::ApiKey(_) => "apiKey",
            Self::OAuth(_) => "oauth2",
        }
    }

    pub fn credential(&self) -> Option<&str> {
        match self {
            Self::None(_) => None,
            Self::Bearer(Bearer { credential, .. })
            | Self::Basic(Basic { credential, .. })
            | Self::ApiKey(ApiKey { credential, .. })
            | Self::OAuth(OAuth { credential, .. }) => Some(credential),
        }
    }

    /// A copy that reads the credential `id`, if it reads one.
    pub fn with_credential(&self, id: &str) -> Self {
        let mut auth = self.clone();
        match &mut auth {
            Self::None(_) => {}
            Self::Bearer(Bearer { credential, .. })
            | Self::Basic(Basic { credential, .. })
            | Self::ApiKey(ApiKey { credential, .. })
            | Self::OAuth(OAuth { credential, .. }) => id.clone_into(credential),
        }
        auth
    }

    /// Where the secret goes, when that is not the service itself. Approvals depend on it.
    pub fn token_url(&self) -> Option<&str> {
        match self {
            Self::OAuth(oauth) => Some(&oauth.token_url),
            Self::None(_) | Self::Bearer(_) | Self::Basic(_) | Self::ApiKey(_) => None,
        }
    }

    pub fn extra(&self) -> &Extra {
        match self {
            Self::None(NoAuth { extra })
            | Self::Bearer(Bearer { extra, .. })
            | Self::Basic(Basic { extra, .. })
            | Self::ApiKey(ApiKey { extra, .. })
            | Self::OAuth(OAuth { extra, .. }) => extra,
        }
    }
}
