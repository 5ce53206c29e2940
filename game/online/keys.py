"""A host's throwaway certificate and its seats' secrets. The invitation vouches for the certificate."""

import hashlib
import hmac
import secrets
import ssl
from base64 import b32encode
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from game.errors import InputError
from game.online.addresses import Address
from game.online.invitation import Invitation
from game.rules.frozen import Frozen
from game.rules.unit import SIDES, Side
from game.text import tr

_SECRET_BYTES = 16
_LIFETIME = timedelta(days=3650)


class Keys(Frozen, frozen=True):
    certificate: str
    private_key: str
    secrets: tuple[str, str]

    @classmethod
    def fresh(cls) -> "Keys":
        blue, orange = (_spelled(secrets.token_bytes(_SECRET_BYTES)) for _ in SIDES)
        try:
            return cls(*_self_signed(), (blue, orange))
        except ImportError as error:
            cause = tr("hosting needs this package, and it cannot be loaded ({reason})", reason=error)
            raise InputError("cryptography", cause) from None

    def invitation(self, address: Address, side: Side) -> Invitation:
        return Invitation(
            address, fingerprint(ssl.PEM_cert_to_DER_cert(self.certificate)), self.secrets[side]
        )

    def side_of(self, secret: str) -> Side | None:
        matches = [
            side for side in SIDES if hmac.compare_digest(secret.encode(), self.secrets[side].encode())
        ]
        return next(iter(matches), None)

    def server_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        context.num_tickets = 0
        with TemporaryDirectory() as private:  # Python reads a key only from a file.
            file = Path(private) / "host.pem"
            file.write_text(self.certificate + self.private_key, "ascii")
            context.load_cert_chain(file, password="")
        return context


def client_context() -> ssl.SSLContext:
    """No authority is asked. The caller compares the fingerprint before it sends anything."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def fingerprint(certificate: bytes) -> str:
    return _spelled(hashlib.sha256(certificate).digest())


def _spelled(data: bytes) -> str:
    """Letters and digits only, which no chat program takes for markup."""
    return b32encode(data).decode().rstrip("=").lower()


def _self_signed() -> tuple[str, str]:
    from cryptography import x509
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Called Shot")])
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now, now + _LIFETIME
    )
    return (
        builder.sign(key, SHA256()).public_bytes(Encoding.PEM).decode(),
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
    )
