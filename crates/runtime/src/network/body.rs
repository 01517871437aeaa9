//! An answer's body as text: all of it, or none.
//!
//! reqwest's own decoding stops after the first member of a gzip body, and replaces the bytes that it cannot read.

use std::io;

use async_compression::tokio::bufread::{BrotliDecoder, GzipDecoder, ZlibDecoder, ZstdDecoder};
use encoding_rs::{Encoding, UTF_8};
use http_body_util::BodyExt;
use mime::Mime;
use reqwest::header::{CONTENT_ENCODING, CONTENT_TYPE, HeaderMap};
use reqwest::{Body, Response};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncRead, AsyncReadExt};
use tokio_util::io::StreamReader;
use toolbooth_core::{Message, limits};

pub const ACCEPTED_CODINGS: &str = "gzip, deflate, br, zstd";

pub enum Unread {
    Interrupted(reqwest::Error),
    Unusable(Message),
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or_else(|decoding| undecodable(decoding.to_string()), Self::Interrupted)
    }
}

pub async fn text(response: Response, most_bytes: usize) -> Result<String, Unread> {
    let (coding, charset) = (coding(response.headers()), charset(response.headers()));
    let mut coded = StreamReader::new(Body::from(response).map_err(io::Error::other).into_data_stream());
    // An answer to HEAD, or a 204, names the coding of a body that it does not have.
    if coded.fill_buf().await?.is_empty() {
        return Ok(String::new());
    }
    let mut bytes = Vec::new();
    decoder(&coding, coded)?.take(most_bytes as u64 + 1).read_to_end(&mut bytes).await?;
    if bytes.len() > most_bytes {
        return Err(Unread::Unusable(Message::AnswerTooLarge { mebibytes: most_bytes / limits::MIB }));
    }
    let encoding = match charset {
        Some(label) => Encoding::for_label(label.as_bytes()).ok_or_else(|| undecodable(format!("charset={label}")))?,
        None => UTF_8,
    };
    match encoding.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (_, read_as, true) => Err(Unread::Unusable(Message::AnswerNotInCharset { charset: read_as.name().into() })),
    }
}

fn coding(headers: &HeaderMap) -> String {
    let all = headers.get_all(CONTENT_ENCODING).iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
    all.collect::<Vec<_>>().join(", ").to_ascii_lowercase()
}

fn charset(headers: &HeaderMap) -> Option<String> {
    let media_type: Mime = headers.get(CONTENT_TYPE)?.to_str().ok()?.parse().ok()?;
    Some(media_type.get_param(mime::CHARSET)?.to_string())
}

fn decoder(
    coding: &str,
    coded: impl AsyncBufRead + Send + Unpin + 'static,
) -> Result<Box<dyn AsyncRead + Send + Unpin>, Unread> {
    // Whatever follows a member is then another member or an error, and is never dropped.
    macro_rules! to_the_end {
        ($decoder:ident) => {{
            let mut decoder = $decoder::new(coded);
            decoder.multiple_members(true);
            Box::new(decoder)
        }};
    }
    Ok(match coding {
        "" | "identity" => Box::new(coded),
        "gzip" | "x-gzip" => to_the_end!(GzipDecoder),
        "deflate" => to_the_end!(ZlibDecoder),
        "br" => to_the_end!(BrotliDecoder),
        "zstd" => to_the_end!(ZstdDecoder),
        _ => return Err(undecodable(format!("content-encoding: {coding}"))),
    })
}

fn undecodable(detail: String) -> Unread {
    Unread::Unusable(Message::AnswerUndecodable { detail })
}
