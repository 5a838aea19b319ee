#pragma once

#include "core/cases/classic.h"
#include "ui/export/export_choices.h"
#include "ui/text/tr.h"
#include "ui/window/explore/board_tools.h"
#include "ui/window/explore/experiments.h"
#include "ui/window/explore/explore.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/explore/timeline.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/lecture.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/player.h"
#include "ui/window/state/walk_view.h"

namespace knightfall {

/// The models of one window. Only the window holds this: it hands each widget the ones that it uses.
struct Session {
    explicit Session(const WindowState& state)
        : document(state), experiments(document), view(document), timeline(view),
          player(timeline, {1, 2, 4, 10, 30, 120, 600}), inspector(view), tools(document),
          lecture(document, notices), lesson(document, pages), lessonPlayer(lesson, {1, 2, 5, 15, 60})
    {
        QObject::connect(&document, &ScenarioDocument::editRefused, &notices, &Notices::fail);
        QObject::connect(&pages, &Pages::changed, &player, &Player::pause);
        QObject::connect(&lecture, &Lecture::changed, &pages, [this] {
            if (lecture.isOn() && !document.openedLesson() && pages.current() == Page::Method)
                pages.show(Page::Explore);
        });
        QObject::connect(&view, &WalkView::failed, &notices, &Notices::fail);
        QObject::connect(&view, &WalkView::pictureChanged, &experiments,
                         [this] { experiments.setQuestion(withoutCounting(view.picture()->question)); });
        QObject::connect(&tools, &BoardTools::refused, &notices, &Notices::fail);
        QObject::connect(&document, &ScenarioDocument::workDropped, &notices, &Notices::warn);
        // Queued, since the end of an edit clears the notice.
        QObject::connect(
            &view, &WalkView::optionsChanged, &notices, [this] { explainMissingLongRun(); },
            Qt::QueuedConnection);
        QTimer::singleShot(0, &notices, [this] { explainMissingLongRun(); });
    }

    [[nodiscard]] ExploreModels explore()
    {
        return {.document = document,
                .view = view,
                .player = player,
                .inspector = inspector,
                .tools = tools,
                .experiments = experiments,
                .lecture = lecture,
                .notices = notices};
    }

    /// An export of what the window shows, with up to `mostSteps` steps on the Method page.
    [[nodiscard]] ExportChoices shownExport(int mostSteps) const
    {
        ExportChoices choices{view.toDocument()};
        if (pages.current() == Page::Method && asClassic(document.scenario()))
            choices.lesson = {.steps = lesson.stepsFromHere(mostSteps), .language = &lesson.language()};
        return choices;
    }

    void explainMissingLongRun()
    {
        const ViewOptions& chosen = document.chosenOptions();
        if (chosen.ask != view.options().ask || chosen.map != view.options().map)
            notices.warn(tr("The endless board has no long run, so the question has a limit on moves."));
    }

    Notices notices;
    ScenarioDocument document;
    /// Made before `view`, so that the old scenario's results are gone when the view announces a move.
    Experiments experiments;
    WalkView view;
    Timeline timeline;
    Player player;
    Inspector inspector;
    BoardTools tools;
    Lecture lecture;
    Pages pages;
    Lesson lesson;
    Player lessonPlayer;
};

} // namespace knightfall
