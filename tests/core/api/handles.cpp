#include "api/handles.hpp"

#include <catch2/catch.hpp>

using namespace nwphx;

TEST_CASE("A handle names one kind of object, until it is removed") {
    HandleCounter counter;
    Handles handles(counter);
    handles.reserve();
    const int joint = handles.add(HandleKind::Joint, 7);
    CHECK(handles[joint].index == 7);
    CHECK(handles.has(joint, HandleKind::Joint));
    CHECK_FALSE(handles.has(joint, HandleKind::Body));
    handles.remove(joint);
    CHECK_FALSE(handles.has(joint, HandleKind::Joint));
    CHECK(counter.hasGiven(joint));
}
