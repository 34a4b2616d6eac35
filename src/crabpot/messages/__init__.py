"""What is said: commands, views and announcements. The page's types are made from these."""
