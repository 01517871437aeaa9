//! The one list of what a tool relies on. It gives the file's format, `needs_gateway`, and what an export must keep.
//!
//! Each stored form is taken apart whole here, so a new key does not compile until it has its feature, or a reason
//! to have none.

use super::{
    Action, ApiKey, Auth, BodyFormat, ClientAuth, Function, KeyLocation, Mapping, Method, Node, Param, ParamType,
    Purpose, SharedKeys, Spot, StoredTool, Templated,
};
use crate::json;
use crate::template::{Piece, Supplier, Template};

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
    /// A sentence for one case, or for the wait.
    FurtherSentence,
    /// In a tool's sentence, where it also guides a platform's model.
    Reading {
        name: String,
    },
    /// A key that only the gateway honours.
    GatewayKey(&'static str),
    /// A key that loosens a rule of the gateway, and means nothing elsewhere.
    GatewayOption,
    /// It says that no 2xx is a failure, which is what the platform takes them for.
    NeverFails,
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
            Self::GatewayKey(key) => Some((*key).into()),
            Self::TemplateOnly
            | Self::GatewayOption
            | Self::NeverFails
            | Self::FurtherSentence
            | Self::Reading { .. }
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
        if matches!(
            self,
            Self::Credential | Self::GatewayOption | Self::NeverFails | Self::FurtherSentence | Self::Reading { .. }
        ) || self.gateway_only().is_some()
        {
            2
        } else {
            1
        }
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
        // The platform writes a value into a node's text as it is.
        for used in uses.0.iter_mut().filter(|used| matches!(used.feature, Feature::Reading { .. })) {
            used.feature = Feature::GatewayKey("{{… | …}}");
        }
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
            must_come_from_caller,
            credential: _,
            headers: _,
            timeout_seconds: _,
            shared,
            extra: _,
        } = function;
        self.add(function.is_template_only(), "endpointUrl", Feature::TemplateOnly);
        let schema = function.schema();
        for name in must_come_from_caller {
            let is_yes_or_no = schema["properties"][name]["type"] == "boolean";
            let param = Param {
                name: name.clone(),
                kind: if is_yes_or_no { ParamType::Boolean } else { ParamType::String },
                required: json::children(&schema["required"]).any(|it| it == name),
                must_come_from_caller: true,
                ..Param::default()
            };
            self.of_param("mustComeFromCaller", &param, Method::Post);
        }
        // The dashboard has these for actions alone.
        self.of_gateway(!must_come_from_caller.is_empty(), "mustComeFromCaller");
        self.of_gateway(shared.only_if_caller_asks, "onlyIfCallerAsks");
        self.of_gateway(!shared.keeps_full_response(), "keepFullResponse");
        self.of_gateway(!shared.output_variable.is_empty(), "outputVariable");
        self.of_gateway(!shared.mappings.is_empty(), "mappings");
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
            body,
            body_format,
            timeout_seconds: _,
            shared,
            extra: _,
        } = action;
        self.add(!dynamic_params.is_empty(), "dynamicParams", Feature::Parameters);
        for (index, param) in dynamic_params.iter().enumerate() {
            self.of_param(&format!("dynamicParams.{index}.mustComeFromCaller"), param, action.method);
        }
        self.add(!fixed_params.is_empty(), "fixedParams", Feature::FixedValue);
        self.add(!headers.is_empty(), "headers", Feature::FixedValue);
        self.add(*body_format == BodyFormat::Form, "bodyFormat", Feature::FormBody);
        self.of_gateway(body.is_some(), "body");
        self.of_shared(shared);
        self.of_holes(action.clone());
    }

    fn of_param(&mut self, field: &str, param: &Param, method: Method) {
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
        self.add(*must_come_from_caller, field, Feature::CallerCheck { name: name.clone() });
        self.add(param.is_confirmation(method), field, Feature::Confirmation { name: name.clone() });
    }

    fn of_gateway(&mut self, is_used: bool, key: &'static str) {
        self.add(is_used, key, Feature::GatewayKey(key));
    }

    fn of_shared(&mut self, shared: &SharedKeys) {
        let SharedKeys {
            only_if_caller_asks,
            keep_full_response: _,
            output_variable: _,
            mappings,
            parse,
            fail_when,
            repeatable,
            speak_through_model,
            say,
            say_on_failure,
            say_when,
            say_while_waiting,
            review: _,
            saved_responses: _,
        } = shared;
        for (index, Mapping { path: _, variable, cleanup: _, read_as, hide_from_model, items, extra: _ }) in
            (0..).zip(mappings)
        {
            let field = |key: &str| format!("mappings.{index}.{key}");
            self.add(true, &field("path"), Feature::Mapping);
            self.add(items.is_some(), &field("items"), Feature::List);
            let is_read = !read_as.is_empty() || items.iter().flatten().any(|item| !item.read_as.is_empty());
            self.add(is_read, &field("readAs"), Feature::GatewayKey("readAs"));
            self.add(*hide_from_model, &field("hideFromModel"), Feature::Hiding { variable: variable.clone() });
        }
        self.add(!shared.keeps_full_response() && !mappings.is_empty(), "keepFullResponse", Feature::OnlyMapped);
        self.add(*only_if_caller_asks, "onlyIfCallerAsks", Feature::OnlyIfAsked);
        self.of_gateway(parse.is_some(), "parse");
        self.of_gateway(fail_when.as_ref().is_some_and(|all| !all.is_empty()), "failWhen");
        self.add(fail_when.as_ref().is_some_and(Vec::is_empty), "failWhen", Feature::NeverFails);
        self.add(*repeatable, "repeatable", Feature::GatewayOption);
        self.add(*speak_through_model, "speakThroughModel", Feature::GatewayOption);
        self.add(!say.is_empty(), "say", Feature::Sentence);
        self.add(!say_on_failure.is_empty(), "sayOnFailure", Feature::Sentence);
        self.add(!say_when.is_empty(), "sayWhen", Feature::FurtherSentence);
        self.add(!say_while_waiting.is_empty(), "sayWhileWaiting", Feature::FurtherSentence);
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
            for piece in template.pieces().filter(|piece| piece.reading().is_some()) {
                if let Piece::Hole { name, .. } = piece {
                    self.add(true, field, Feature::Reading { name: name.into() });
                }
            }
            self.add(purpose.is_request() && template.credentials().next().is_some(), field, Feature::Credential);
        });
    }
}
