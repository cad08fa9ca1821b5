package assets

import "embed"

// Shaders holds the renderer's Kage sources under shaders/. Each is compiled after common.kage.
//
//go:embed shaders/*.kage
var Shaders embed.FS
