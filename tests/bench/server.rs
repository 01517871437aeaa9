//! An API that costs next to nothing. The tests' own waits on a timer, and any wait would flatter every ratio.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub struct Server {
    pub url: String,
    answered: Arc<AtomicUsize>,
}

impl Server {
    /// Answers every GET with `json`.
    pub fn start(json: &str) -> Self {
        Self::by_path(&[json])
    }

    /// Answers `/1` with the second of `answers`, and so on. Any other path gets the first.
    pub fn by_path(answers: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), answered: Arc::default() };
        let head = "HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length";
        let replies: Arc<[_]> = answers.iter().map(|json| format!("{head}: {}\r\n\r\n{json}", json.len())).collect();
        let answered = server.answered.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (replies, answered) = (replies.clone(), answered.clone());
                thread::spawn(move || serve(&stream, &replies, &answered));
            }
        });
        server
    }

    pub fn answered(&self) -> usize {
        self.answered.load(Ordering::SeqCst)
    }
}

fn serve(mut stream: &TcpStream, replies: &[String], answered: &AtomicUsize) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut reply = &replies[0];
    for line in BufReader::new(stream).lines() {
        let line = line?;
        if let Some(target) = line.strip_prefix("GET /") {
            let index = target.trim_end_matches(" HTTP/1.1").parse().unwrap_or(0);
            reply = replies.get(index).unwrap_or(&replies[0]);
        } else if line.is_empty() {
            answered.fetch_add(1, Ordering::SeqCst);
            stream.write_all(reply.as_bytes())?;
        }
    }
    Ok(())
}
