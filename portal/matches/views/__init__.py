"""The pages that every match game has."""
