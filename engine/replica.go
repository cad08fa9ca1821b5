package engine

import (
	"fmt"
	"slices"

	"firelane/engine/army"
)

// Replica makes a Trooper a false image of another. It has that trooper's profile and stays masked
// for good, but like a device it is never Fighting.
type Replica struct {
	Of    TrooperID    `json:"of"`
	Entry army.EntryID `json:"entry"`
	// Mobile is set for one that is activated with its original.
	Mobile bool `json:"mobile,omitzero"`
}

// IsReplica reports whether the trooper is only an image.
func (t Trooper) IsReplica() bool { return t.Replica.Of != "" }

// Replicas lists the images of a trooper, on the table or not.
func (s State) Replicas(id TrooperID) []Trooper {
	return slices.DeleteFunc(slices.Clone(s.Troopers), func(t Trooper) bool { return !t.IsReplica() || t.Replica.Of != id })
}

// Replicate makes an image of a trooper, which has yet to be put on the table.
func (p *Play) Replicate(id TrooperID, mobile bool) TrooperID {
	original := p.Trooper(id)
	replica := Trooper{
		ID: TrooperID(fmt.Sprintf("%s/replica-%d", id, len(p.Replicas(id))+1)), Owner: original.Owner, Controller: original.Controller, Group: original.Group,
		Replica: Replica{Of: id, Entry: original.Entry, Mobile: mobile},
	}
	p.Troopers = append(p.Troopers, replica)
	return replica.ID
}

// Mirror masks a trooper and its replicas on the table so that nothing tells them apart. They enter the marks in silence.
func (p *Play) Mirror(id TrooperID, replicas []TrooperID, marks ...Mark) {
	figure, _ := p.FigureOf(id)
	trooper := p.edit(id)
	trooper.Marks, trooper.Guise.Double = append(trooper.Marks, marks...), !figure.Marker
	original := *trooper
	for _, other := range replicas {
		replica := p.edit(other)
		replica.Profile, replica.Wounds, replica.Guise = original.Profile, original.Wounds, Guise{Double: original.Guise.Double, As: original.Guise.As}
		replica.Marks = without(slices.Clone(original.Marks), func(m Mark) bool { return m.Secret && !slices.Contains(marks, m) })
		image, _ := p.FigureOf(other)
		image.Marker, image.Prone = figure.Marker, figure.Prone
		p.Place(image)
		p.Mask(other)
	}
	p.Mask(id)
}

// animating is the trooper whose Orders move this one: its original, for a mobile replica that has not been found out.
func (s *Situation) animating(id TrooperID) TrooperID {
	if t := s.Trooper(id); t.Replica.Mobile && !s.Null(id) {
		return t.Replica.Of
	}
	return id
}
