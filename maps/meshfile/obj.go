package meshfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"firelane/maps"
	"firelane/scene"
)

// readOBJ reads vertices and faces. Nothing else in the file bears on its shape.
func readOBJ(data []byte, _ string) (mesh, error) {
	var r obj
	err := eachStatement(data, func(keyword string, values []string) error {
		switch keyword {
		case "v":
			return r.vertex(values)
		case "f":
			return r.face(values)
		case "l", "p":
			r.wires = true
		}
		return nil
	})
	r.unfinished = !r.wires && len(r.triangles) > 0 && r.hasSpareVertices()
	if err == nil && r.unfinished && len(bytes.TrimRight(data, "\r\n\x00")) == len(data) {
		err = fmt.Errorf("%w: it stops within a line, before all its vertices have a face (if it is whole, end it with a line break)", errCutShort)
	}
	return r.mesh, err
}

// hasSpareVertices is the only sign that an OBJ file, which has no mark at its end, has lost some faces.
func (r *obj) hasSpareVertices() bool {
	used := make([]bool, len(r.vertices))
	for _, t := range r.triangles {
		used[t[0]], used[t[1]], used[t[2]] = true, true, true
	}
	return slices.Contains(used, false)
}

// obj gathers the faces of an OBJ file.
type obj struct {
	mesh
	corners []int32
	// wires is whether it has lines or points, which use vertices too.
	wires bool
}

func (r *obj) vertex(values []string) error {
	if len(r.vertices) == maxVertices {
		return errVertices
	}
	p, err := parsePoint(values)
	r.vertices = append(r.vertices, p)
	return err
}

func (r *obj) face(values []string) error {
	switch {
	case len(values) < 3:
		return errors.New("a face needs three corners: the file may be cut short")
	case len(values) > scene.MaxCorners:
		return fmt.Errorf("a face is over the limit of %d corners", scene.MaxCorners)
	case len(r.triangles)+len(values)-2 > maps.MaxTriangles:
		return errTriangles
	}
	r.corners = r.corners[:0]
	for _, value := range values {
		value, _, _ = strings.Cut(value, "/")
		n, err := strconv.Atoi(value)
		if n < 0 {
			n += len(r.vertices) + 1
		}
		if err != nil || n < 1 || n > len(r.vertices) {
			return fmt.Errorf("a face uses vertex %.40q, but there are %d vertices so far", value, len(r.vertices))
		}
		r.corners = append(r.corners, int32(n-1))
	}
	r.addPolygon(r.corners)
	return nil
}
