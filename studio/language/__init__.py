"""Read English and Korean text. Other packages use only what the subpackages export."""
