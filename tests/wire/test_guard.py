"""The guard is tried on mocks only: nothing here opens a socket."""

import socket
from unittest.mock import Mock

import pytest

from benchmarks.wire.guard import OffLoopback, check, guard_lookup, guard_method

ELSEWHERE = ["example.invalid", "localhost", "192.0.2.1", "2001:db8::1", "", None, b"\x7f\0\0\1"]


@pytest.mark.parametrize("host", ELSEWHERE)
def test_other_hosts_and_all_names_are_refused_before_the_call(host):
    real = Mock()
    with pytest.raises(OffLoopback):
        check(host)
    with pytest.raises(OffLoopback):
        guard_lookup(real)(host, 443)
    with pytest.raises(OffLoopback):
        guard_method(real, 1)(Mock(family=socket.AF_INET), (host, 443))
    with pytest.raises(OffLoopback):
        guard_method(real, 2)(Mock(family=socket.AF_INET), b"datagram", (host, 53))
    real.assert_not_called()


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_loopback_is_let_through(host):
    real, sock = Mock(), Mock(family=socket.AF_INET)
    guard_method(real, 1)(sock, (host, 8080))
    real.assert_called_once_with(sock, (host, 8080))


def test_sending_on_a_connected_socket_needs_no_address():
    real, sock = Mock(), Mock(family=socket.AF_INET)
    guard_method(real, 4)(sock, [b"data"])
    real.assert_called_once_with(sock, [b"data"])
