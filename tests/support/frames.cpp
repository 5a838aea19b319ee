#include "tests/support/frames.h"

#include "core/frames/frame_maker.h"
#include "ui/picture/maps.h"

namespace knightfall::testing {

SharedPicture pictureOf(const Scenario& scenario, int move, const ViewOptions& view)
{
    return std::make_shared<Picture>(FrameMaker(scenario).frame({move, needsOf(view, scenario)}), view,
                                     Captions());
}

} // namespace knightfall::testing
