import { CognitoIdentityProviderClient } from "@aws-sdk/client-cognito-identity-provider";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { OrganizationsClient } from "@aws-sdk/client-organizations";
import { S3Client } from "@aws-sdk/client-s3";
import { SFNClient } from "@aws-sdk/client-sfn";
import { SQSClient } from "@aws-sdk/client-sqs";
import { TranscribeClient } from "@aws-sdk/client-transcribe";
import { createRemoteJWKSet } from "jose";
import type { Platform } from "../../ports/ports.ts";
import { dynamoStore } from "../dynamo-table.ts";
import { itemTable } from "../item-table.ts";
import { jobQueue } from "../job-queue.ts";
import { onFirstUse } from "../on-first-use.ts";
import { tokenVerifier } from "../token.ts";
import { cognitoDirectory } from "./cognito.ts";
import { Deployment, DEPLOYMENT_VARIABLE, EDGE_HEADER } from "./deployment.ts";
import { optOutCheck } from "./opt-out.ts";
import { s3Objects } from "./s3.ts";
import { sqsTransport } from "./sqs.ts";
import { nightlyStarter } from "./step-functions.ts";
import { amazonTranscriber } from "./transcribe.ts";

function thisDeployment(): Deployment {
  return Deployment.parse(JSON.parse(process.env[DEPLOYMENT_VARIABLE] ?? "null"));
}

export function awsPlatform(deployment = thisDeployment()): Platform {
  const { region, districts, bucket, signIn, transcribeRoleArn } = deployment;
  const dynamo = new DynamoDBClient({ region });
  const s3 = new S3Client({ region });
  const cognito = new CognitoIdentityProviderClient({ region });
  const stepFunctions = new SFNClient({ region });
  const transcribe = new TranscribeClient({ region });
  const transport = sqsTransport(new SQSClient({ region, useQueueUrlAsEndpoint: false }), deployment.queueUrls);
  const hasOptedOut = optOutCheck(new OrganizationsClient({ region }));
  const keys = createRemoteJWKSet(new URL(`${signIn.issuer}/.well-known/jwks.json`));
  const now = () => new Date();
  const assessor = onFirstUse(async () => (await import("../assessor.ts")).openAssessor());

  return {
    districts,
    verifyToken: tokenVerifier({ keys, issuer: signIn.issuer, audience: signIn.clientId }),
    callerAddress(peerAddress, headers) {
      const isFromEdge = deployment.edgeToken !== undefined && headers[EDGE_HEADER] === deployment.edgeToken;
      return (isFromEdge && headers["cloudfront-viewer-address"]?.replace(/:\d+$/, "")) || peerAddress;
    },
    portsFor(district) {
      const table = itemTable(dynamoStore(dynamo, deployment.table), district);
      const objects = s3Objects(s3, bucket, district);
      const job = { client: transcribe, objects, bucket, district, hasOptedOut };
      return {
        district,
        table,
        objects,
        now,
        queue: jobQueue({ table, transport, district, now }),
        assessor,
        directory: cognitoDirectory(cognito, signIn, district),
        startNightly: nightlyStarter(stepFunctions, deployment.stateMachineArn, district),
        transcriber: transcribeRoleArn
          ? amazonTranscriber({ ...job, dataAccessRoleArn: transcribeRoleArn })
          : undefined,
      };
    },
  };
}
