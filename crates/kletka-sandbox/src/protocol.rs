//! The messages between a [`Slot`](crate::Slot) and its launcher process. Each is one JSON value in
//! one Unix socket packet, and may have file descriptors attached.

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

/// An executable that is started with this environment variable (and no others) acts as the
/// sandbox's supervisor process and never reaches `main`.
pub const SUPERVISOR_VARIABLE: &str = "KLETKA_INTERNAL_SUPERVISOR";

const MAX_PACKET_BYTES: usize = 64 * 1024;
const DESCRIPTOR_SPACE: usize = rustix::cmsg_space!(ScmRights(3));

/// The slot's first message. The reply is a [`Started`].
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    pub view: View,
    /// Candidate locations for the box's folders. Used only at the Landlock level.
    pub temporary_folders: Vec<std::path::PathBuf>,
}

/// Whether the box was set up. `Ok` has two descriptors attached: the working folder and the shelf
/// (the folder that holds the program's own files).
pub type Started = Result<(), String>;

/// Asks the launcher to start a command. The launcher answers with a [`Reply`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub start: Start,
    pub role: Role,
    pub command: Vec<String>,
    pub environment: Vec<String>,
    /// Python code for a warm interpreter to run before it waits.
    pub sitecustomize: Option<String>,
    pub cpu_time: Duration,
    pub wall_time: Duration,
    pub memory_bytes: u64,
    pub address_space_bytes: Option<u64>,
    /// The largest size of one file. The kernel truncates a write that would exceed it.
    pub file_bytes: u64,
    pub folder_bytes: u64,
    pub folder_entries: u64,
    pub threads: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    /// Run the command in a new process. Standard input, output and error are attached.
    Cold,
    /// Start the command as a Python interpreter that waits to be forked, without running its
    /// script. Two descriptors of `/dev/null` are attached, as its standard input and output.
    WarmUp,
    /// Fork the waiting interpreter. No descriptors are attached: the forked process opens the
    /// files for its standard streams itself.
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

/// Checks that all `N` descriptors arrived. The kernel drops those that would take the receiver
/// over its limit on open files.
pub fn exactly<const N: usize>(descriptors: Vec<OwnedFd>) -> io::Result<[OwnedFd; N]> {
    descriptors.try_into().map_err(|_| io::Error::other("too many files are open"))
}
