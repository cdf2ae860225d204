//! A DNS server for the check of an email's domain.

use std::net::UdpSocket;

/// A name server on loopback. The first label of a name says how it is to answer.
pub fn start() -> String {
    const A: u8 = 1;
    const MX: u8 = 15;
    const AAAA: u8 = 28;
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        let mut query = [0; 512];
        while let Ok((_, asker)) = socket.recv_from(&mut query) {
            let name_end = 12 + query[12..].iter().position(|&byte| byte == 0).unwrap();
            let kind = query[name_end + 2];
            let (code, data): (u8, &[u8]) = match (&query[13..][..query[12].into()], kind) {
                (b"silent", _) => continue,
                (b"failing", _) => (2, &[]),
                (b"missing", _) => (3, &[]),
                (b"mail" | b"xn--bcher-kva", MX) => (0, &[0, 10, 0xc0, 12]),
                (b"null", MX) => (0, &[0, 0, 0]),
                (b"null" | b"four", A) => (0, &[127, 0, 0, 1]),
                (b"six", AAAA) => (0, &std::net::Ipv6Addr::LOCALHOST.octets()),
                _ => (0, &[]),
            };
            let mut reply = query[..name_end + 5].to_vec();
            let answers = u8::from(!data.is_empty());
            reply[2..12].copy_from_slice(&[0x81, 0x80 | code, 0, 1, 0, answers, 0, 0, 0, 0]);
            if answers > 0 {
                reply.extend([0xc0, 12, 0, kind, 0, 1, 0, 0, 0, 60, 0, data.len() as u8]);
                reply.extend(data);
            }
            socket.send_to(&reply, asker).unwrap();
        }
    });
    address
}
