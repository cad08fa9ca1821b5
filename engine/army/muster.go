package army

import "slices"

// Without is the list as if some troopers, and the weapons that only they carry, were not in it. Weapons that are kept stay regardless.
func (l List) Without(ids []EntryID, kept ...WeaponID) List {
	l.Troopers = slices.DeleteFunc(slices.Clone(l.Troopers), func(e Entry) bool { return slices.Contains(ids, e.ID) })
	return l.armedFrom(l.Weapons, kept...)
}

// Totals is what the list costs, in points and in SWC.
func (l List) Totals() (points int, swc float64) {
	for _, entry := range l.Troopers {
		points, swc = points+entry.Cost, swc+entry.SWC
	}
	return points, swc
}
