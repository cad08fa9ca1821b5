package maps

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"firelane/maps/jsonfile"
	"firelane/scene"
)

// Figures is a list in which each figure must state its silhouette and position.
type Figures []scene.Figure

// UnmarshalJSONFrom reads the list.
func (f *Figures) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	stated, err := jsonfile.List[statedFigure](dec, MaxFigures, errFigures)
	*f = make(Figures, len(stated))
	for i, figure := range stated {
		(*f)[i] = scene.Figure(figure)
	}
	return err
}

type statedFigure scene.Figure

func (f *statedFigure) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	// S0 and the origin are real values, so only a pointer can tell that one is missing.
	var read struct {
		scene.Figure
		Silhouette *scene.Silhouette `json:"silhouette"`
		At         *mgl64.Vec3       `json:"at"`
	}
	switch err := json.UnmarshalDecode(dec, &read); {
	case err != nil:
		return err
	case read.Silhouette == nil:
		return fmt.Errorf(`figure %.40q has no "silhouette"`, read.ID)
	case read.At == nil:
		return fmt.Errorf(`figure %.40q has no position: give it "at"`, read.ID)
	}
	*f = statedFigure(read.Figure)
	f.Silhouette, f.At = *read.Silhouette, *read.At
	return nil
}

// CheckFigures is the part of Build that judges what stands and lies on the scenery.
func (f *File) CheckFigures() error {
	if len(f.Figures) > MaxFigures {
		return errFigures
	}
	known := make(map[scene.FigureID]bool, len(f.Figures))
	for i, figure := range f.Figures {
		if figure.ID == "" {
			return fmt.Errorf(`figure %d has no "id"`, i+1)
		}
		if known[figure.ID] {
			return fmt.Errorf("two figures have the id %.40q", figure.ID)
		}
		known[figure.ID] = true
		if figure.Side > 2 {
			return fmt.Errorf(`figure %.40q: its "side" must be 1 or 2`, figure.ID)
		}
		if err := cmp.Or(checkName("id", string(figure.ID)), checkPoints("at", figure.At), checkAngle("facing", float64(figure.Facing))); err != nil {
			return fmt.Errorf("figure %.40q: %w", figure.ID, err)
		}
	}
	for i, pair := range f.Ask {
		for _, id := range pair {
			if !known[id] {
				return fmt.Errorf(`item %d of "ask" names %.40q, but no figure has that id`, i+1, id)
			}
		}
		if pair[0] == pair[1] {
			return fmt.Errorf(`item %d of "ask" names figure %.40q twice`, i+1, pair[0])
		}
	}
	return f.check(func(id scene.FigureID) bool { return known[id] })
}
