package audit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Report is what an audit has to say of a table.
type Report struct {
	// Findings are what the table's maker should mend.
	Findings []Item `json:"findings"`
	// Information is what its players may like to know.
	Information []Item `json:"information"`
}

// Kind says what an item is about, and so which of its fields are set.
type Kind string

// The kinds of item.
const (
	// Scarce: there are Count big pieces and Of small ones, which is too few. Always a finding.
	Scarce Kind = "scarce"
	// Overlap: two Pieces run into each other at the one of the Spots. Always a finding.
	Overlap Kind = "overlap"
	// OffTable: the feet of the Pieces, which the Lines go round, reach past the table's edge, by up to a Length. Always a finding.
	OffTable Kind = "offTable"
	// Gap: the one of the Lines, of that Length, parts two big Pieces, and nothing big bridges it. Always a finding.
	Gap Kind = "gap"
	// BareGround: the Spots have no cover near, and the worst is a Length from any. Always a finding.
	BareGround Kind = "bareGround"
	// Lanes: the Lines are the longest fire lanes, the first of that Length. A finding if it is too short.
	Lanes Kind = "lanes"
	// CrossLanes: a Share of the pairs of places, one in each deployment zone, have LoF. The Lines are
	// the longest of those lanes, the first of that Length. A finding if the share is too great.
	CrossLanes Kind = "crossLanes"
	// Shelter: a Share of a Side's deployment zone, the Spots, hides a prone trooper from all of
	// the other zone, and a smaller share one that is Standing. A finding if the first is too small.
	Shelter Kind = "shelter"
	// Sniper: a figure on one of the Pieces sees, along the Lines, a Share of the ground. Side is
	// set if it stands in a deployment zone. A finding if the share is too great.
	Sniper Kind = "sniper"
	// ClosedRoofs: Count Of the roofs have no access. The Lines go round them, on the Pieces. A finding if most have none.
	ClosedRoofs Kind = "closedRoofs"
	// NoWayAcross: a Base cannot get from one deployment zone to the other. Always a finding.
	NoWayAcross Kind = "noWayAcross"
	// Narrows: a Base cannot get to a Share of the ground, the Spots. A finding if it is too great.
	Narrows Kind = "narrows"
	// SeeThrough: the Pieces, which the Lines go round, are agreed to block no sight. Never a finding.
	SeeThrough Kind = "seeThrough"
	// NoEntry: the Pieces, which the Lines go round, are agreed to be out of bounds. Never a finding.
	NoEntry Kind = "noEntry"
	// Terrain: Count zones of special terrain take in a Share of the ground, the Spots. Never a finding.
	Terrain Kind = "terrain"
	// Difficult: the same, for the zones that are difficult terrain.
	Difficult Kind = "difficult"
	// Balance: the Halves of the table are compared, and Side has the better, if either has. Never a finding.
	Balance Kind = "balance"
)

// Item is one fact about a table, with what is needed to show it. Lengths are millimetres, and shares run from 0 to 1.
type Item struct {
	Kind     Kind            `json:"kind"`
	Side     scene.Side      `json:"side,omitzero"`
	Pieces   []scene.PieceID `json:"pieces,omitempty"`
	Length   float64         `json:"length,omitzero"`
	Share    float64         `json:"share,omitzero"`
	Standing float64         `json:"standing,omitzero"`
	// Limit is the length or the share past which the item is a finding.
	Limit float64 `json:"limit,omitzero"`
	Count int     `json:"count,omitzero"`
	Of    int     `json:"of,omitzero"`
	// Base is a base's width.
	Base   float64 `json:"base,omitzero"`
	Halves []Half  `json:"halves,omitempty"`

	Lines []Line       `json:"lines,omitempty"`
	Spots []mgl64.Vec3 `json:"spots,omitempty"`
	// Pitch is the width of the square that each spot stands for.
	Pitch float64 `json:"pitch,omitzero"`
}

// Line is straight. One of sight joins the centres of the undersides of two bases.
type Line = [2]mgl64.Vec3

// Half is what one side has.
type Half struct {
	// Big and Small count the pieces in its half of the table.
	Big   int `json:"big"`
	Small int `json:"small"`
	// Hidden is the share of its deployment zone that hides a prone trooper from the other.
	Hidden float64 `json:"hidden"`
	// Highest is the height of the highest place to stand in its deployment zone.
	Highest float64 `json:"highest"`
}

// Bounds is the box round the item's lines and spots. It reports false if there are none.
func (i Item) Bounds() (scene.Box, bool) {
	points := slices.Clone(i.Spots)
	for _, line := range i.Lines {
		points = append(points, line[:]...)
	}
	if len(points) == 0 {
		return scene.Box{}, false
	}
	return scene.BoxAround(points...), true
}

func (r *Report) add(item Item, finding bool) {
	if finding {
		r.Findings = append(r.Findings, item)
	} else {
		r.Information = append(r.Information, item)
	}
}
