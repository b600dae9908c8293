//! Chooses the addresses to give a friend, when the host listens on every interface.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// An address that is reserved for documentation, so that only the default route leads there.
const FAR_AWAY_V4: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), 9);
const FAR_AWAY_V6: SocketAddr =
    SocketAddr::new(IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1)), 9);

/// This machine's network, as far as the choice depends on it.
struct Interfaces {
    /// The addresses that another machine could reach.
    addresses: Vec<IpAddr>,
    /// Where traffic for the rest of the world leaves from.
    default_route: Option<IpAddr>,
    /// Whether a listener on `[::]` takes IPv4 too. On Windows it does not.
    is_dual_stack: bool,
}

/// Returns the addresses at which a listener on `bound` can be reached, the likeliest first. There
/// is at least one.
pub fn reaching(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let ranked = Interfaces::this_one(bound.ip()).ranked(bound.ip());
    ranked.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).collect()
}

impl Interfaces {
    fn this_one(everywhere: IpAddr) -> Self {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| !interface.is_loopback() && !interface.is_link_local());

        // Tunnels often do not say whether they are up, so those that do merely come first.
        interfaces.sort_by_key(|interface| !interface.is_oper_up());
        let default_route = default_route(everywhere);
        let mut addresses: Vec<IpAddr> = interfaces.iter().map(if_addrs::Interface::ip).collect();
        // Some systems let nobody list the interfaces.
        if addresses.is_empty() {
            addresses.extend(default_route);
        }
        Self { addresses, default_route, is_dual_stack: !cfg!(windows) }
    }

    /// Returns the addresses for a listener on `everywhere`, which is `0.0.0.0` or `::`, the
    /// likeliest first.
    fn ranked(mut self, everywhere: IpAddr) -> Vec<IpAddr> {
        let is_same_kind = |ip: &IpAddr| ip.is_ipv4() == everywhere.is_ipv4();
        let takes_both = everywhere.is_ipv6() && self.is_dual_stack;
        self.addresses.retain(|ip| takes_both || is_same_kind(ip));
        self.addresses.sort_by_key(|ip| (Some(*ip) != self.default_route, !is_same_kind(ip)));
        if self.addresses.is_empty() {
            self.addresses.push(match everywhere {
                IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
                IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
            });
        }
        self.addresses
    }
}

/// Returns the address of the default route. Connecting a UDP socket only looks the route up, and
/// sends nothing.
fn default_route(everywhere: IpAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((everywhere, 0)).ok()?;
    socket.connect(if everywhere.is_ipv4() { FAR_AWAY_V4 } else { FAR_AWAY_V6 }).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_first_and_only_what_answers_is_offered() {
        const ALL: &str = "192.168.56.1 2001:db8::5 10.0.0.5";
        for (everywhere, addresses, default_route, is_dual_stack, expected) in [
            ("0.0.0.0", ALL, "10.0.0.5", true, "10.0.0.5 192.168.56.1"),
            ("0.0.0.0", ALL, "none", true, "192.168.56.1 10.0.0.5"),
            ("::", ALL, "none", true, "2001:db8::5 192.168.56.1 10.0.0.5"),
            ("::", ALL, "2001:db8::5", false, "2001:db8::5"),
            ("::", "10.0.0.5", "none", false, "::1"),
            ("0.0.0.0", "2001:db8::5", "none", true, "127.0.0.1"),
        ] {
            let join_words =
                |text: &str| text.split(' ').map(|ip| ip.parse().unwrap()).collect::<Vec<IpAddr>>();
            let machine = Interfaces {
                addresses: join_words(addresses),
                default_route: default_route.parse().ok(),
                is_dual_stack,
            };
            assert_eq!(machine.ranked(everywhere.parse().unwrap()), join_words(expected));
        }
    }
}
