//! Puts Kletka's messages and pictures into words and pixels.
