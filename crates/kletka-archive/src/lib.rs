//! Kletka's accounts, catalogue, submissions and queue.
