package assets

import "embed"

// Tables holds the shipped table files under tables/. Their names give their order.
//
//go:embed tables/*.json
var Tables embed.FS
