"""What `doorkeep doctor` looks at. It mends nothing and migrates nothing."""
