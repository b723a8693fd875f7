device: false
