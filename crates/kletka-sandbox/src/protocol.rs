//! What a slot and its launcher say to each other: one JSON value a packet, with descriptors.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::view::View;
use crate::{Ending, Exceeded, Level, Role};

/// Set, in an otherwise empty environment, to make an executable act as the porter.
pub const PORTER_VARIABLE: &str = "KLETKA_INTERNAL_PORTER";

const MAX_PACKET_BYTES: usize = 64 * 1024;
const DESCRIPTOR_SPACE: usize = rustix::cmsg_space!(ScmRights(3));

/// The first packet. It is answered by a [`Started`].
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    pub view: View,
    /// Where the box's folders may be made, at the Landlock level.
    pub temporary_folders: Vec<std::path::PathBuf>,
}

/// Success comes with the working folder and the shelf.
pub type Started = Result<(), String>;

/// It is answered by a [`Reply`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub start: Start,
    pub role: Role,
    pub command: Vec<String>,
    pub environment: Vec<String>,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub memory_bytes: u64,
    pub address_space_bytes: Option<u64>,
    /// The longest that a file may be; a write past it is cut short.
    pub file_bytes: u64,
    pub folder_bytes: u64,
    pub folder_entries: u64,
    pub threads: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    /// Run the command. Comes with the three standard streams.
    Cold,
    /// Only start the command as a warm interpreter. Comes with two streams that lead nowhere.
    WarmUp,
    /// Fork the warm interpreter, which opens the streams' files itself.
    Warm,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    WarmedUp(bool),
    Ended(Usage),
    CannotStart { errno: i32 },
    Starved,
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    pub ending: Ending,
    pub exceeded: Option<Exceeded>,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub peak_memory_bytes: u64,
}

pub struct Channel {
    pub socket: OwnedFd,
    packet: Vec<u8>,
}

impl Channel {
    pub fn new(socket: OwnedFd) -> Self {
        Self { socket, packet: vec![0; MAX_PACKET_BYTES] }
    }

    pub fn send(&self, value: &impl Serialize, descriptors: &[BorrowedFd]) -> io::Result<()> {
        let packet = serde_json::to_vec(value)?;
        if packet.len() > MAX_PACKET_BYTES {
            return Err(io::ErrorKind::ArgumentListTooLong.into());
        }
        let mut space = [MaybeUninit::uninit(); DESCRIPTOR_SPACE];
        let mut control = SendAncillaryBuffer::new(&mut space);
        assert!(control.push(SendAncillaryMessage::ScmRights(descriptors)));
        let parts = [IoSlice::new(&packet)];
        retry_on_intr(|| sendmsg(&self.socket, &parts, &mut control, SendFlags::NOSIGNAL))?;
        Ok(())
    }

    /// Fails with `UnexpectedEof` once the other side is gone.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<(T, Vec<OwnedFd>)> {
        let mut space = [MaybeUninit::uninit(); DESCRIPTOR_SPACE];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        let mut parts = [IoSliceMut::new(&mut self.packet)];
        let flags = RecvFlags::CMSG_CLOEXEC;
        let len = retry_on_intr(|| recvmsg(&self.socket, &mut parts, &mut control, flags))?.bytes;
        if len == 0 {
            return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "the launcher is gone"));
        }
        let mut descriptors = Vec::new();
        for message in control.drain() {
            if let RecvAncillaryMessage::ScmRights(received) = message {
                descriptors.extend(received);
            }
        }
        Ok((serde_json::from_slice(&self.packet[..len])?, descriptors))
    }
}

pub fn exactly<const N: usize>(descriptors: Vec<OwnedFd>) -> io::Result<[OwnedFd; N]> {
    descriptors.try_into().map_err(|_| io::Error::other("too many files are open"))
}
