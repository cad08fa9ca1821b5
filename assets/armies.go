package assets

import _ "embed" // for go:embed

// WeaponChart is the weapons that the engine knows, as JSON.
//
//go:embed armies/weapons.json
var WeaponChart []byte

// StarterSquads is the ready-made Army Lists, as JSON.
//
//go:embed armies/starters.json
var StarterSquads []byte
