"""One model's verdict, and what is to blame for it."""
