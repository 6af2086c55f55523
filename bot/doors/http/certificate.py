"""A certificate of the server's own, so that a room's browsers allow the microphone."""

import ipaddress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID

from bot.doors.http.addresses import machine_names, own_addresses
from bot.settings import Settings

LASTS = timedelta(days=825)  # Apple's devices refuse a longer one


def own_certificate(settings: Settings) -> Path:
    """It is kept until it runs out, since each new one brings back the browser's warning."""
    file, now = settings.private_file("https.pem"), datetime.now(UTC)
    kept = file.read_bytes()
    if kept and x509.load_pem_x509_certificate(kept).not_valid_after_utc > now + timedelta(days=1):
        return file
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Rejoinder")])
    hosts = {"localhost", *machine_names(), *settings.allowed_hosts}
    names = [
        *(x509.DNSName(host) for host in sorted(hosts) if host.isascii()),
        *(x509.IPAddress(ipaddress.ip_address(at)) for at in ("127.0.0.1", *own_addresses())),
    ]
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now - timedelta(days=1) + LASTS)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    private = key.private_bytes(pem, form, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + private)
    return file
