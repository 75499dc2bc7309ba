blocks: {}
