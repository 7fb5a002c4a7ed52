import { randomUUID } from "node:crypto";

/** A review with an open poll, at which a student is present, and a question of theirs. */
export async function reviewScene({ db, now }, courseId, { memberId }) {
  const [id, createdAt] = [randomUUID(), now()];
  async function remakeReview() {
    const create = {
      id,
      courseId,
      title: "Review",
      isPollOpen: true,
      createdAt,
      measuredAt: createdAt,
    };
    await db.review.upsert({ where: { id }, create, update: {} });
    return {};
  }
  const topic = { reviewId: id, title: "Notation", exercises: "[]" };
  const newTopic = async () => (await db.reviewTopic.create({ data: topic })).id;
  await remakeReview();
  await db.presence.create({ data: { reviewId: id, memberId } });
  const question = await db.question.create({
    data: { courseId, memberId, text: "Why?", isAnonymous: false, createdAt },
  });
  return { review: id, polled: await newTopic(), question: question.id, remakeReview, newTopic };
}
