#include "api/handles.hpp"

#include <catch2/catch.hpp>

using namespace nwphx;

TEST_CASE("A handle of the wrong kind is refused as such") {
    HandleCounter counter;
    Handles handles(counter);
    handles.reserve();
    const int body = handles.add(HandleKind::Joint, 7);
    CHECK(handles.at(ARG(body), HandleKind::Joint).index == 7);
    CHECK_THROWS_WITH(handles.at(ARG(body), HandleKind::Body), "body 10001 is a joint, not a body");
    handles.remove(body);
    CHECK_THROWS_WITH(handles.at(ARG(body), HandleKind::Joint), Catch::Contains("destroyed"));
}
