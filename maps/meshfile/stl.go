package meshfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hschendel/stl"

	"firelane/maps"
)

// A binary STL is a header that ends in a count, and that many records.
const (
	stlHeader = 84
	stlRecord = 50
)

// readSTL goes by the count rather than by the word "solid", with which binary
// files may also start. Any count within reason has a zero byte, which text lacks.
func readSTL(data []byte, _ string) (mesh, error) {
	if bytes.IndexByte(data[:min(len(data), stlHeader)], 0) < 0 {
		return readTextSTL(data)
	}
	return readBinarySTL(data)
}

func readBinarySTL(data []byte) (mesh, error) {
	if len(data) < stlHeader {
		return mesh{}, errCutShort
	}
	count := int64(binary.LittleEndian.Uint32(data[stlHeader-4:]))
	if count > maps.MaxTriangles {
		return mesh{}, errTriangles
	}
	if held := int64(len(data)-stlHeader) / stlRecord; held < count {
		return mesh{}, fmt.Errorf("%w: it holds %d of its %d triangles", errCutShort, held, count)
	}
	solid, err := stl.ReadAll(bytes.NewReader(data[:stlHeader+count*stlRecord]))
	if err != nil {
		return mesh{}, err
	}
	m := mesh{vertices: make([]mgl64.Vec3, 0, 3*count), triangles: make([][3]int32, 0, count)}
	for _, t := range solid.Triangles {
		m.add([3]mgl64.Vec3{widen(t.Vertices[0]), widen(t.Vertices[1]), widen(t.Vertices[2])})
	}
	return m, nil
}

func widen(p [3]float32) mgl64.Vec3 { return mgl64.Vec3{float64(p[0]), float64(p[1]), float64(p[2])} }

// readTextSTL is not left to the library, which drops every solid but the first.
func readTextSTL(data []byte) (mesh, error) {
	var r textSTL
	if err := eachStatement(data, r.read); err != nil {
		return mesh{}, err
	}
	if r.inSolid {
		return mesh{}, fmt.Errorf(`%w: it does not end with "endsolid"`, errCutShort)
	}
	return r.mesh, nil
}

// textSTL gathers the facets of an ASCII STL.
type textSTL struct {
	mesh
	inSolid bool
	corners []mgl64.Vec3
}

func (r *textSTL) read(keyword string, values []string) error {
	keyword = strings.ToLower(keyword)
	if !r.inSolid && keyword != "solid" {
		return errors.New(`this is not STL, in which each part starts with "solid"`)
	}
	switch keyword {
	case "solid":
		r.inSolid = true
	case "endsolid":
		r.inSolid = false
	case "vertex":
		if len(r.corners) == 3 {
			return errors.New("a facet has more than 3 vertices")
		}
		p, err := parsePoint(values)
		r.corners = append(r.corners, p)
		return err
	case "endloop":
		return r.endLoop()
	}
	return nil
}

func (r *textSTL) endLoop() error {
	if len(r.corners) != 3 {
		return fmt.Errorf("a facet has %d vertices, but needs 3", len(r.corners))
	}
	if len(r.triangles) == maps.MaxTriangles {
		return errTriangles
	}
	r.add([3]mgl64.Vec3(r.corners))
	r.corners = r.corners[:0]
	return nil
}
