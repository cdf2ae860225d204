//! A keep-alive HTTP client that leaves the processor to the server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::Duration;

use crate::Outcome;

/// With the address that it claims, as a proxy would pass it on.
pub struct Connection(BufReader<TcpStream>, String);

impl Connection {
    pub fn to(port: u16, from: &str) -> Outcome<Self> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        Ok(Self(BufReader::new(stream), from.to_owned()))
    }

    /// Sends a request such as `GET /`, and gives the body of an answer that has `status`.
    pub fn send(&mut self, request: &str, token: &str, body: &str, status: u16) -> Outcome<String> {
        let head = format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length");
        let head = format!("X-Forwarded-For: {}\r\n{head}", self.1);
        let message = format!("{request} HTTP/1.1\r\n{head}: {}\r\n\r\n{body}", body.len());
        self.0.get_mut().write_all(message.as_bytes())?;

        let mut head = String::new();
        while self.0.read_line(&mut head)? > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap_or("0").parse()?];
        self.0.read_exact(&mut body)?;
        let body = String::from_utf8(body)?;
        if !head.starts_with(&format!("HTTP/1.1 {status}")) {
            return Err(format!("{request} got {head}{body}").into());
        }
        Ok(body)
    }
}
