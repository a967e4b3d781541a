"""What gpu-check and which-gpus share."""
