"""The backups that the realm keeps."""
