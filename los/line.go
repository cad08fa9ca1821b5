package los

import "github.com/go-gl/mathgl/mgl64"

// Line is the sight line behind a verdict of LoF, from the viewer's end to the
// target's. When LoF rests on reciprocity it is the target's own, turned round.
func (v Verdict) Line() [2]mgl64.Vec3 {
	if v.Sight.Seen {
		return [2]mgl64.Vec3{v.Sight.Eye, v.Sight.Aim}
	}
	return [2]mgl64.Vec3{v.Reverse.Aim, v.Reverse.Eye}
}
