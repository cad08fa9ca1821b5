package assets

import "embed"

// Tables holds the shipped table files under tables/ and disputes/. Their names give their order.
//
//go:embed tables/*.json disputes/*.json
var Tables embed.FS
