//! Both ends of the USI protocol for Kogoma.
