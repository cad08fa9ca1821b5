package engine

import (
	"fmt"
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

// Device makes a Trooper a thing that was put on the table during the game, such as a mine. It
// has a profile and a figure, so it can be attacked and concealed, but it is never Fighting: it
// gives no Order, is offered no ARO, scores nothing, Engages nobody and hides nothing.
type Device struct {
	// Weapon is the line of its owner's chart that placed it, and holds its profile.
	Weapon army.WeaponID `json:"weapon"`
	By     TrooperID     `json:"by,omitzero"`
}

// IsDevice reports whether the trooper is a thing, and no soldier.
func (t Trooper) IsDevice() bool { return t.Device.Weapon != "" }

// Installed is a device being put on the table.
type Installed struct {
	Device TrooperID `json:"device"`
	By     TrooperID `json:"by"`
}

var deviceEvents = []Event{Installed{}}

func (Installed) eventName() string { return "installed" }

// Soldiers lists the troopers of both Army Lists, which is to say all but the devices.
func (s State) Soldiers() []Trooper {
	return slices.DeleteFunc(slices.Clone(s.Troopers), Trooper.IsDevice)
}

// Devices lists the figures of the devices that are on the table.
func (s State) Devices() (figures []Figure) {
	for _, t := range s.Troopers {
		if !t.IsDevice() {
			continue
		}
		if figure, onTable := s.FigureOf(t.ID); onTable {
			figures = append(figures, figure)
		}
	}
	return figures
}

// entry is a trooper's line in its Army List. A device has one made of its own profile, which costs nothing.
func (s Setup) entry(t Trooper) (army.Entry, bool) {
	list := s.Seats[t.Owner].Army
	if !t.IsDevice() {
		return list.Entry(t.Entry)
	}
	line, _ := list.Weapon(t.Device.Weapon)
	if line.Device == nil {
		return army.Entry{}, false
	}
	return army.Entry{Name: line.Device.Name, Group: t.Group, Profiles: []army.Profile{*line.Device}}, true
}

// Install puts the device of one of a trooper's weapons on the table, in that trooper's Combat Group.
func (p *Play) Install(by TrooperID, weapon army.WeaponID, pose scene.Pose) TrooperID {
	layer, number := p.Trooper(by), 1
	for _, t := range p.Troopers {
		if t.IsDevice() && t.Owner == layer.Owner {
			number++
		}
	}
	id := TrooperID(fmt.Sprintf("%d/device-%d", layer.Owner+1, number))
	p.Troopers = append(p.Troopers, Trooper{
		ID: id, Owner: layer.Owner, Controller: layer.Controller, Group: layer.Group, Device: Device{Weapon: weapon, By: by},
	})
	p.Place(Figure{scene.Figure{ID: scene.FigureID(id), Silhouette: p.Profile(id).Silhouette, Pose: pose, AllRound: true}, id})
	p.Emit(Installed{Device: id, By: by})
	return id
}
