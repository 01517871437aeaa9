//! The one list of what a tool relies on. It gives the file's format, `needs_gateway`, and what an export must keep.
//!
//! Each stored form is taken apart whole here, so a new key does not compile until it has its feature, or a reason
//! to have none.

use super::{
    Action, ApiKey, Auth, BodyFormat, ClientAuth, Function, KeyLocation, Mapping, Method, Node, Param, Purpose,
    SharedKeys, Spot, StoredTool, Templated,
};
use crate::template::{Supplier, Template};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Feature {
    TemplateOnly,
    Parameters,
    /// A fixed parameter, or a header of an action's own.
    FixedValue,
    /// A secret that is sent beside the sign-in.
    Credential,
    FormBody,
    OAuthInHeader,
    KeyInQuery,
    Mapping,
    List,
    /// The model gets the mapped values, and nothing else of the answer.
    OnlyMapped,
    Hiding {
        variable: String,
    },
    CallerCheck {
        name: String,
    },
    /// Nothing is sent unless this argument is true.
    Confirmation {
        name: String,
    },
    OnlyIfAsked,
    Sentence,
    /// A `{{hole}}` that is still open when the call is made.
    Reads {
        name: String,
        purpose: Purpose,
    },
}

/// A feature, and the field that uses it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FeatureUse {
    pub feature: Feature,
    /// Empty for a field of the action's service.
    pub field: String,
}

impl Feature {
    /// Its name, if only the gateway can do it.
    pub fn gateway_only(&self) -> Option<String> {
        match self {
            Self::Reads { name, .. } => Supplier::of(name).needs_gateway().then(|| crate::template::hole(name)),
            Self::TemplateOnly
            | Self::Parameters
            | Self::FixedValue
            | Self::Credential
            | Self::FormBody
            | Self::OAuthInHeader
            | Self::KeyInQuery
            | Self::Mapping
            | Self::List
            | Self::OnlyMapped
            | Self::Hiding { .. }
            | Self::CallerCheck { .. }
            | Self::Confirmation { .. }
            | Self::OnlyIfAsked
            | Self::Sentence => None,
        }
    }

    /// The first format of the project file that has it.
    pub fn format_version(&self) -> u32 {
        if *self == Self::Credential || self.gateway_only().is_some() { 2 } else { 1 }
    }
}

impl StoredTool<'_> {
    pub fn features(self) -> Vec<FeatureUse> {
        let mut uses = Uses::default();
        match self {
            Self::Function(function) => uses.of_function(function),
            Self::Action(service, action) => {
                uses.of_sign_in(&service.auth);
                uses.of_holes(service.connection());
                uses.0.iter_mut().for_each(|of_service| of_service.field.clear());
                uses.of_action(action);
            }
        }
        uses.0
    }
}

impl Node {
    pub fn features(&self) -> Vec<FeatureUse> {
        let mut uses = Uses::default();
        uses.of_holes(self.clone());
        uses.0
    }
}

#[derive(Default)]
struct Uses(Vec<FeatureUse>);

impl Uses {
    fn add(&mut self, is_used: bool, field: &str, feature: Feature) {
        self.0.extend(is_used.then(|| FeatureUse { feature, field: field.into() }));
    }

    fn of_function(&mut self, function: &Function) {
        let Function {
            name: _,
            description: _,
            endpoint_url: _,
            template: _,
            parameters: _,
            credential: _,
            headers: _,
            timeout_seconds: _,
            shared,
            extra: _,
        } = function;
        self.add(function.is_template_only(), "endpointUrl", Feature::TemplateOnly);
        self.of_shared(shared);
        self.of_holes(function.clone());
    }

    fn of_action(&mut self, action: &Action) {
        let Action {
            id: _,
            name: _,
            method: _,
            path: _,
            description: _,
            dynamic_params,
            fixed_params,
            headers,
            body_format,
            timeout_seconds: _,
            only_if_caller_asks,
            keep_full_response: _,
            output_variable: _,
            mappings,
            shared,
            extra: _,
        } = action;
        for (index, Mapping { path: _, variable, cleanup: _, hide_from_model, items, extra: _ }) in (0..).zip(mappings)
        {
            let field = |key: &str| format!("mappings.{index}.{key}");
            self.add(true, &field("path"), Feature::Mapping);
            self.add(items.is_some(), &field("items"), Feature::List);
            self.add(*hide_from_model, &field("hideFromModel"), Feature::Hiding { variable: variable.clone() });
        }
        self.add(!action.keeps_full_response() && !mappings.is_empty(), "keepFullResponse", Feature::OnlyMapped);
        self.add(!dynamic_params.is_empty(), "dynamicParams", Feature::Parameters);
        dynamic_params.iter().enumerate().for_each(|(index, param)| self.of_param(index, param, action.method));
        self.add(!fixed_params.is_empty(), "fixedParams", Feature::FixedValue);
        self.add(!headers.is_empty(), "headers", Feature::FixedValue);
        self.add(*body_format == BodyFormat::Form, "bodyFormat", Feature::FormBody);
        self.add(*only_if_caller_asks, "onlyIfCallerAsks", Feature::OnlyIfAsked);
        self.of_shared(shared);
        self.of_holes(action.clone());
    }

    fn of_param(&mut self, index: usize, param: &Param, method: Method) {
        let Param {
            name,
            kind: _,
            description: _,
            required: _,
            must_come_from_caller,
            location: _,
            wire_name: _,
            schema: _,
            style: _,
            extra: _,
        } = param;
        let field = format!("dynamicParams.{index}.mustComeFromCaller");
        self.add(*must_come_from_caller, &field, Feature::CallerCheck { name: name.clone() });
        self.add(param.is_confirmation(method), &field, Feature::Confirmation { name: name.clone() });
    }

    fn of_shared(&mut self, SharedKeys { say, say_on_failure, saved_responses: _ }: &SharedKeys) {
        self.add(!say.is_empty(), "say", Feature::Sentence);
        self.add(!say_on_failure.is_empty(), "sayOnFailure", Feature::Sentence);
    }

    fn of_sign_in(&mut self, auth: &Auth) {
        match auth {
            Auth::OAuth(oauth) => self.add(oauth.client_auth != ClientAuth::Body, "auth", Feature::OAuthInHeader),
            Auth::ApiKey(ApiKey { location, .. }) => {
                self.add(*location == KeyLocation::Query, "auth", Feature::KeyInQuery);
            }
            Auth::None(_) | Auth::Bearer(_) | Auth::Basic(_) => {}
        }
    }

    fn of_holes(&mut self, mut holder: impl Templated) {
        holder.visit_templates(&mut |Spot { field, purpose, .. }, text| {
            let template = Template::new(&*text);
            for name in template.open_holes() {
                self.add(true, field, Feature::Reads { name: name.into(), purpose });
            }
            self.add(purpose.is_request() && template.credentials().next().is_some(), field, Feature::Credential);
        });
    }
}
