"use client";

import type { ReactNode } from "react";
import { Form } from "../form/Form";
import { forgetDrafts } from "../sheet/draft-store";

export function SignOut(): ReactNode {
  return (
    <Form className="action" to="/api/account/sign-out">
      <button className="button" onClick={forgetDrafts}>
        Sign out
      </button>
    </Form>
  );
}
