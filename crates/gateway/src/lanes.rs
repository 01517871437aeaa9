//! One thread for each core, with its own connections. A request, its call to the API and their memory then stay on one
//! core, which serves half as many calls again as threads that share their work.

use std::num::NonZero;
use std::{io, thread};

use tokio::net::TcpStream;
use tokio::runtime::{Builder, Handle};
use tokio::sync::oneshot;
use tokio_util::task::TaskTracker;

/// Each has its own connections to the APIs, and this many serve more phone calls than a platform makes.
const MOST_LANES: usize = 8;

/// Dropping it ends the threads, and whatever they still serve.
pub struct Lanes(Vec<Lane>);

struct Lane {
    runtime: Handle,
    connections: TaskTracker,
    _running: oneshot::Sender<()>,
}

impl Lanes {
    pub fn start() -> io::Result<Self> {
        let count = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_LANES);
        (0..count).map(|_| Lane::start()).collect::<io::Result<_>>().map(Self)
    }

    /// On the first of the least busy lanes, so that a quiet gateway keeps using the connections that it has warm.
    pub fn serve<F>(&self, stream: TcpStream, serve: impl FnOnce(TcpStream) -> F) -> io::Result<()>
    where
        F: Future<Output: Send> + Send + 'static,
    {
        let lane = self.0.iter().min_by_key(|lane| lane.connections.len()).expect("there is one at least");
        let _inside = lane.runtime.enter();
        lane.connections.spawn(serve(TcpStream::from_std(stream.into_std()?)?));
        Ok(())
    }
}

impl Lane {
    fn start() -> io::Result<Self> {
        let (runtime, (running, dropped)) = (Builder::new_current_thread().enable_all().build()?, oneshot::channel());
        let lane = Self { runtime: runtime.handle().clone(), connections: TaskTracker::new(), _running: running };
        thread::Builder::new().spawn(move || runtime.block_on(dropped)).map(|_| lane)
    }
}
