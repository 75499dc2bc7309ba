"""Characters, ships, creatures, gear and worlds: their forms, their files, and what names them."""
