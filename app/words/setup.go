package words

import (
	"fmt"

	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/scene"
)

// TableSize is a table's width and length, in whole inches.
func TableSize(table *scene.Table) string {
	return fmt.Sprintf("%.0f×%.0f", table.Size.X()/scene.Inch, table.Size.Y()/scene.Inch)
}

// GameSize sums up a recommended game.
func GameSize(size edition.Size) string {
	return fmt.Sprintf("%s game: %g SWC, a %g×%g table, about %d minutes.", size.Name, size.SWC(), size.Table.X(), size.Table.Y(), size.Minutes)
}

// WrongTable says that a table is not the one recommended.
func WrongTable(size edition.Size, table *scene.Table) string {
	return fmt.Sprintf("A game of %d points is meant for a %g×%g table, and this one is %s.", size.Points, size.Table.X(), size.Table.Y(), TableSize(table))
}

// Army sums a list up.
func Army(list army.List) string {
	points, swc := list.Totals()
	return fmt.Sprintf("%s, %d points, %g SWC", Count(len(list.Troopers), "trooper"), points, swc)
}

// Breach says how a player's army does not suit the game.
func Breach(player string, b edition.Breach) string {
	return player + "'s army " + fmt.Sprintf([...]string{
		edition.MostPoints:   "costs %g points, and the game allows %g.",
		edition.FewestPoints: "costs only %g of the game's %g points.",
		edition.MostSWC:      "spends %g SWC, and the game allows %g.",
		edition.MostTroopers: "has %g troopers, and the rules allow %g.",
		edition.MostInGroup:  "has a Combat Group of %g, and the rules allow %g.",
	}[b.Limit], b.Has, b.Allowed)
}
